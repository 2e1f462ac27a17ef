// Times each row in a process of its own, under the engine flags that runners have.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { load } from "js-yaml";

const [pool, ...selectedRows] = process.argv.slice(2);
const resolveSibling = (name) => `${import.meta.dirname}/${name}`;
const { flags } = load(readFileSync(resolveSibling("language.yaml"), "utf8"));
const { version } = JSON.parse(
  readFileSync(resolveSibling("node_modules/mitata/package.json"), "utf8"),
);

const rows = {};
for (const row of selectedRows.length > 0 ? selectedRows : ["JSON", "msgpackr", "protobufjs"]) {
  const nodeArguments = [...flags.split(" "), resolveSibling("row.mjs"), row, pool];
  rows[row] = JSON.parse(execFileSync(process.execPath, nodeArguments));
}
const settings = "its defaults; the mean time of a call";
console.log(JSON.stringify({ harness: `mitata ${version}`, settings, rows }));
