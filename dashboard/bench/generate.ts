// Large inputs, multiplied from one real row. Their numbers are random, so they compress no better
// than real ones.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { directory, serbench } from "../test/tools.ts";

const STANDARDS = ["json", "cbor", "msgpack", "protobuf", "yaml", "bson", "avro", "toml"];
const SCOPES = ["library", "end-to-end"];

const read = (name: string) => readFileSync(join(directory, name), "utf8");
const write = (name: string, text: string) => writeFileSync(join(directory, name), text);
const count = (length: number) => Array.from({ length }, (_, index) => index);

let state = 1;
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** The cells of some data sets, or of all if none is named. */
function listCells(dataSets: string[]): { data_set: string; type: string; n: number }[] {
  const listed: { data_set: string; type: string; n: number[] }[] = JSON.parse(
    serbench("list", "--json"),
  ).types;
  const chosen = listed.filter((type) => dataSets.length === 0 || dataSets.includes(type.data_set));
  return chosen.flatMap(({ data_set, type, n }) => n.map((each) => ({ data_set, type, n: each })));
}

export function generateRun(
  name: string,
  size: { rows: number; samples: number; dataSets: string[] },
): string {
  serbench("run", "--mode", "smoke", "--serializer", "yyjson", "--type", "message", "--out", "one");
  const run = JSON.parse(read("one/run.json"));
  const outcomes = read("one/outcomes.jsonl").trim().split("\n");
  const cells = listCells(size.dataSets);
  const rows = count(size.rows).map((index) => ({
    ...run.rows[0],
    serializer: `row-${index}`,
    runner: `runner-${index >> 1}`,
    standard: STANDARDS[index % STANDARDS.length],
  }));
  const entries = rows.flatMap(({ serializer }) => {
    const speed = 20 * 500 ** random();
    return cells.map(({ type, n }) => ({
      id: { serializer, type, n },
      times: count(4).map(() => n * speed * (1 + 3 * random())),
    }));
  });
  const repetitions = Math.ceil(size.samples / entries.length / SCOPES.length);
  const varied = (_: string, value: unknown) =>
    typeof value === "number" ? value * (0.5 + random()) : value;
  const patches = outcomes.flatMap((line) =>
    entries.map(({ id }) => JSON.stringify({ ...JSON.parse(line, varied), ...id })),
  );
  const samples = count(repetitions).flatMap((repetition) =>
    entries.flatMap(({ id, times }, launch) =>
      SCOPES.map((scope, index) => {
        const pair = times
          .slice(2 * index, 2 * index + 2)
          .map((time) => (time * (1 + 0.1 * random())).toFixed(3));
        return `cpp,bytes,${id.type},${id.n},${id.serializer},1.0.0,${repetitions},${repetition},${pair},163.665,1,,${scope},${launch},0,${pair},`;
      }),
    ),
  );
  const sources = Object.fromEntries(rows.map(({ runner }) => [runner, run.sources.cpp.yyjson]));
  const described = cells.map((cell) => ({ ...run.cells[0], ...cell }));
  mkdirSync(join(directory, name));
  write(
    `${name}/run.json`,
    JSON.stringify({ ...run, repetitions, rows, cells: described, sources: { cpp: sources } }),
  );
  write(`${name}/outcomes.jsonl`, `${patches.join("\n")}\n`);
  write(
    `${name}/samples.csv`,
    `${read("one/samples.csv").split("\n")[0]}\n${samples.join("\n")}\n`,
  );
  const types = new Set(cells.map(({ type }) => type)).size;
  return `${rows.length} rows, ${types} types, ${cells.length} cells, ${samples.length} samples`;
}

/** One verdict in ten is a failure. */
export function generateVerdicts(name: string, size: { rows: number; verdicts: number }): string {
  const real = JSON.parse(serbench("comply", "--serializer", "yyjson", "--json"));
  const names = count(size.rows).map((index) => `row-${index}`);
  const failure = () => ({ outcome: "wrong_value", observed: `read as [${random()}]` });
  const results = names.flatMap((serializer, row) =>
    count(size.verdicts / size.rows).map((index) => ({
      ...real.results[(row * 37 + index) % real.results.length],
      ...(random() < 0.1 ? failure() : {}),
      serializer,
    })),
  );
  const rows = names.map((serializer) => ({ ...real.rows[0], serializer, library: serializer }));
  const scores = names.flatMap((serializer) =>
    real.scores.map((score: object) => ({ ...score, serializer })),
  );
  write(name, JSON.stringify({ ...real, rows, scores, results }));
  return `${results.length} verdicts`;
}
