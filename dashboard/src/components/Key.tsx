// Explains columns and chips in text, since a title attribute needs a mouse.

import { removeDuplicates } from "../data/store.ts";
import type { Trait } from "../data/traits.ts";
import { Chip } from "./chips.tsx";
import { type Column, getFullHeading } from "./columns.ts";

/** The names of the keys that are expanded, so that a view returns at the height that it had. */
const expandedKeys = new Set<string>();

export function TraitDefinitions({ traits }: { traits: Trait[] }) {
  const groups = Map.groupBy(traits, ({ tone, label, meaning }) => [tone, label, meaning].join());
  return (
    <dl class="terms definitions">
      {[...groups].map(([id, group]) => {
        const details = Map.groupBy(
          group.filter((trait) => trait.detail),
          (trait) => trait.detail,
        );
        return (
          <div key={id}>
            <dt>
              <Chip tone={group[0]?.tone}>{group[0]?.label}</Chip>
            </dt>
            <dd>
              {group[0]?.meaning}
              {[...details].map(([detail, holders]) => (
                <div key={detail} class="note">
                  {removeDuplicates(holders.map((trait) => trait.serializer)).join(", ")}: {detail}
                </div>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Key<T>(props: { name: string; columns: Column<T>[]; traits: Trait[] }) {
  const { name, columns, traits } = props;
  const hints = Map.groupBy(
    columns.filter((column) => column.hint),
    (column) => column.hint,
  );
  if (hints.size + traits.length === 0) {
    return null;
  }
  return (
    <details
      class="key"
      open={expandedKeys.has(name)}
      onToggle={(event) =>
        event.currentTarget.open ? expandedKeys.add(name) : expandedKeys.delete(name)
      }
    >
      <summary>Key to the columns{traits.length > 0 && " and chips"}</summary>
      <div class="columns">
        <dl class="terms definitions">
          {[...hints].map(([hint, group]) => (
            <div key={hint}>
              <dt>{removeDuplicates(group.map(getFullHeading)).join(", ")}</dt>
              <dd>{hint}</dd>
            </div>
          ))}
        </dl>
        <TraitDefinitions traits={traits} />
      </div>
    </details>
  );
}
