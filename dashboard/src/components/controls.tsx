import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { useRoute } from "../route.ts";

export interface Option {
  value: string;
  label: string;
  group?: string;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: ChoiceProps) {
  const id = useId();
  const listed = (members: Option[]) =>
    members.map((option) => (
      <option key={option.value} value={option.value}>
        {option.label}
      </option>
    ));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...Map.groupBy(options, (option) => option.group)].map(([group, members]) =>
          group ? (
            <optgroup key={group} label={group}>
              {listed(members)}
            </optgroup>
          ) : (
            listed(members)
          ),
        )}
      </select>
    </div>
  );
}

/** Radio buttons, styled as one bar. */
export function Segments({ label, value, options, onChange }: ChoiceProps) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface InputProps {
  label: string;
  /** The parameter of the address that holds the text. */
  name: string;
  placeholder: string;
}

export function TextInput({ label, name, placeholder }: InputProps) {
  const route = useRoute();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="search"
        placeholder={placeholder}
        value={route.get(name)}
        onInput={(event) => route.replace({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

/** Whether every word of a search is somewhere in the texts. */
export function matchesSearch(search: string, texts: (string | undefined)[]): boolean {
  const text = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => text.includes(word));
}

export function Controls({ children }: { children: ComponentChildren }) {
  return <div class="controls">{children}</div>;
}

export function Command({ text }: { text: string }) {
  const [copied, setCopied] = useState("");
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <div class="command">
      <code>{text}</code>
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {copied === text ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}
