// The core and the browser, for the tests and the benchmark.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const PROGRAM = process.env.SERBENCH_PROGRAM ?? join(import.meta.dirname, "../../serbench");

export const directory = mkdtempSync(join(tmpdir(), "serbench-dashboard-"));
process.on("exit", () => rmSync(directory, { recursive: true }));

/** Runs a command in `directory`, with logs of its own, and returns its standard output. */
export function serbench(...words: string[]): string {
  const env = { ...process.env, SERBENCH_LOGS: join(directory, "logs") };
  return execFileSync(PROGRAM, words, {
    cwd: directory,
    env,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
}

export function launchChromium(): Promise<Browser> {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .map((each) => join(each, "chromium"));
  const executablePath = candidates.find(existsSync);
  if (executablePath === undefined) {
    throw new Error("there is no chromium on PATH");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
