import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/**
 * The module that bebopc generates for a schema, as JavaScript.
 * @param {string} schema its text
 * @param {{described: boolean}} options whether it carries a description of the schema
 */
export function compile(schema, { described }) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "serbench-bebopc-"));
  writeFileSync(join(directory.path, "schema.bop"), schema);
  const generator = `ts:schema.ts,emitBinarySchema=${described}`;
  const args = ["--include", "schema.bop", "build", "--generator", generator];
  execFileSync(resolve("tools/bin/bebopc"), args, { cwd: directory.path, stdio: "pipe" });
  const code = readFileSync(join(directory.path, "schema.ts"), "utf8");
  // It imports an interface as if that were a value.
  return stripTypeScriptTypes(code.replace(", BebopRecord }", " }"), { mode: "transform" });
}
