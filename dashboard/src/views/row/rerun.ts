// The command that measures one row again, in the cells on its page.
import type { CellId, Row, Run, RunGroup } from "../../data/schema.ts";
import { removeDuplicates } from "../../data/store.ts";
import { formatCommand } from "../../format.ts";

type Option = [string, string | number | true];

function repeatOption(name: string, values: (string | number)[]): Option[] {
  return values.map((value) => [name, value]);
}

function findOptions(run: Run | undefined, names: string[]): Option[] {
  return (run?.given?.arguments ?? []).flatMap((argument): Option[] => {
    const [, name = "", value = ""] = argument.match(/^--([^=]+)=(.*)$/s) ?? [];
    return names.includes(name) ? [[name, value]] : [];
  });
}

function listDataOptions(run: Run | undefined, cells: CellId[]): Option[] {
  const { types: typeArguments = [], settings = [] } = run?.given ?? {};
  const types = removeDuplicates(cells.map((cell) => cell.type));
  const counts = removeDuplicates(cells.map((cell) => cell.n));
  // --n applies to every type, so it cannot select a different N for each.
  const isFullMatrix = cells.length === types.length * counts.length;
  const countOptions = isFullMatrix ? repeatOption("n", counts) : findOptions(run, ["n"]);
  if (run?.data) {
    return [...run.data.options, ...repeatOption("type", typeArguments), ...countOptions];
  }
  const schemaOptions = findOptions(run, ["schema", "message", "proto-path"]);
  if (schemaOptions.length > 0) {
    return [...schemaOptions, ...countOptions];
  }
  const getStem = (file: string) => file.replace(/^.*\/|\.[^.]*$/g, "");
  return [
    ...repeatOption(
      "type",
      types.map((type) => typeArguments.find((argument) => getStem(argument) === type) ?? type),
    ),
    ...countOptions,
    ...repeatOption(
      "set",
      settings.filter((setting) => types.includes(setting.split(/[.=]/)[0] ?? "")),
    ),
  ];
}

/** `run` times only the bytes API by default. */
function listIoOptions(run: Run | undefined, hasStreamTimes: boolean): Option[] {
  if (run?.io === "all" || run?.io === "opt-in") {
    return [["io", run.io]];
  }
  return hasStreamTimes ? [["io", "all"]] : [];
}

/** What a run stores instead of an option value that may be text from the data. */
const PLACEHOLDERS: Option[1][] = ["PATH", "NAME", "COLUMN"];

export function createRerunCommand(
  runGroup: RunGroup,
  row: Row,
  { cells, hasStreamTimes }: { cells: CellId[]; hasStreamTimes: boolean },
): { text: string; hasPlaceholders: boolean } {
  const rowRun = runGroup.runs[row.run];
  const run = [rowRun, ...runGroup.runs].find((each) =>
    each?.cells.some((cell) => cell.type === cells[0]?.type),
  );
  const text = formatCommand("run", [
    ["lang", row.language],
    ["serializer", row.serializer],
    ...listDataOptions(run, cells),
    ["mode", run?.mode ?? ""],
    ["seed", run?.seed ?? ""],
    ...listIoOptions(run, hasStreamTimes),
    ...repeatOption("runner", rowRun?.given?.runners ?? []),
    ...findOptions(rowRun, ["source"]),
    ...repeatOption("config", run?.given?.config ? [run.given.config] : []),
  ]);
  const hasPlaceholders = (run?.data?.options ?? []).some(([, value]) =>
    PLACEHOLDERS.includes(value),
  );
  return { text, hasPlaceholders };
}
