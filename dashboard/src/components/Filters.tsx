import type { ComponentChildren } from "preact";
import { ALL, END_TO_END, isSameSlice, LIBRARY, type Selection } from "../data/selection.ts";
import {
  formatRunGroupName,
  getStandardName,
  index,
  loadSlice,
  removeDuplicates,
} from "../data/store.ts";
import { formatNumber, getLanguageName } from "../format.ts";
import { useRoute } from "../route.ts";
import { Controls, type Option, Segments, Select } from "./controls.tsx";

export type Filter =
  "run" | "language" | "standard" | "set" | "type" | "params" | "n" | "scope" | "io";

export const SLICE_FILTERS: Filter[] = ["language", "standard", "type", "params", "n", "scope"];

interface Props {
  selection: Selection;
}

function RunFilter({ selection }: Props) {
  const route = useRoute();
  const options = index.run_groups.map((runGroup, groupIndex) => ({
    value: String(groupIndex),
    label: formatRunGroupName(runGroup),
  }));
  const value = String(index.run_groups.indexOf(selection.runGroup));
  return (
    options.length > 1 && (
      <Select label="Run" value={value} options={options} onChange={(run) => route.set({ run })} />
    )
  );
}

function LanguageFilter({ selection: { languages, language } }: Props) {
  const route = useRoute();
  const options = languages.map((id) => ({ value: id, label: getLanguageName(id) }));
  return (
    <Select
      label="Language"
      value={language}
      options={languages.length > 1 ? [...options, { value: ALL, label: "All" }] : options}
      onChange={(lang) => route.set({ lang })}
    />
  );
}

function StandardFilter({ selection: { standards, standard } }: Props) {
  const route = useRoute();
  const options = standards
    .map((id) => ({ value: id, label: getStandardName(id) }))
    .sort((one, other) => one.label.localeCompare(other.label));
  return (
    <Select
      label="Standard"
      value={standard}
      options={[{ value: "", label: "All" }, ...options]}
      onChange={(std) => route.set({ std })}
    />
  );
}

function DataSetFilter({ selection: { slices, slice } }: Props) {
  const route = useRoute();
  const names = removeDuplicates(slices.map((each) => each.data_set));
  return (
    <Select
      label="Data set"
      value={slice.data_set}
      options={names.map((name) => ({ value: name, label: name }))}
      onChange={(set) => route.set({ set, type: "" })}
    />
  );
}

function TypeFilter({ selection: { slices, slice } }: Props) {
  const route = useRoute();
  const options = new Map<string, Option>();
  for (const { data_set, type } of slices) {
    const value = `${data_set}/${type}`;
    options.set(value, { value, label: type || `All of ${data_set}`, group: data_set });
  }
  const choose = (value: string) => {
    const [set = "", type = ""] = value.split("/");
    route.set({ set, type });
  };
  const value = `${slice.data_set}/${slice.type}`;
  return (
    <Select label="Data type" value={value} options={[...options.values()]} onChange={choose} />
  );
}

function ParametersFilter({ selection: { slices, slice } }: Props) {
  const route = useRoute();
  const values = removeDuplicates(
    slices
      .filter((each) => each.data_set === slice.data_set && each.type === slice.type)
      .map((each) => each.parameters),
  );
  return (
    values.some((value) => value !== "") && (
      <Select
        label="Parameters"
        value={slice.parameters}
        options={values.map((value) => ({ value, label: value || "None" }))}
        onChange={(params) => route.set({ params })}
      />
    )
  );
}

function CountFilter({ selection: { slices, slice } }: Props) {
  const route = useRoute();
  const counts = slices
    .filter((each) => isSameSlice(each, { ...slice, n: each.n }))
    .map(({ n }) => n);
  return (
    <Segments
      label="N per call"
      value={String(slice.n)}
      options={counts.map((n) => ({ value: String(n), label: n > 0 ? formatNumber(n) : "All" }))}
      onChange={(n) => route.set({ n })}
    />
  );
}

function ScopeFilter({ selection }: Props) {
  const route = useRoute();
  const options = [
    { value: END_TO_END, label: "End-to-end" },
    { value: LIBRARY, label: "Library" },
  ];
  const choose = (scope: string) => route.set({ scope });
  return (
    <Segments label="Scope" value={selection.slice.scope} options={options} onChange={choose} />
  );
}

function IoFilter({ selection }: Props) {
  const route = useRoute();
  const options = [
    { value: "", label: "Combined" },
    { value: ALL, label: "Bytes and stream" },
  ];
  const value = selection.showsChildren ? ALL : "";
  const hasStreams = loadSlice(selection.slice).lines.some((line) => line.children.length > 1);
  return (
    (hasStreams || selection.showsChildren) && (
      <Segments label="I/O" value={value} options={options} onChange={(io) => route.set({ io })} />
    )
  );
}

const CONTROLS: Record<Filter, (props: Props) => ComponentChildren> = {
  run: RunFilter,
  language: LanguageFilter,
  standard: StandardFilter,
  set: DataSetFilter,
  type: TypeFilter,
  params: ParametersFilter,
  n: CountFilter,
  scope: ScopeFilter,
  io: IoFilter,
};

export function Filters(props: Props & { filters: Filter[]; children?: ComponentChildren }) {
  return (
    <Controls>
      {props.filters.map((filter) => {
        const Control = CONTROLS[filter];
        return <Control key={filter} selection={props.selection} />;
      })}
      {props.children}
    </Controls>
  );
}
