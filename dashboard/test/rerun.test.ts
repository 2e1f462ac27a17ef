// The commands that a row's page offers, run through a shell as a user would paste them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { browse } from "./browser.ts";
import { copyRun, type Report, type ReportRow, report, write, writeDashboard } from "./reports.ts";
import { readReport } from "./storedRuns.ts";
import { serbench } from "./tools.ts";

async function runOfferedCommand(page: Page): Promise<Report> {
  const command = await page.locator(".command code").innerText();
  const output = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" });
  const [, ...words] = output.trim().split("\n");
  return JSON.parse(serbench(...words, "--json"));
}

/** What identifies a measurement, apart from its times. */
function listMeasurements(rows: ReportRow[]): string[] {
  const describe = (row: ReportRow) =>
    [
      row.serializer,
      row.type,
      row.n,
      row.scope,
      row.size_bytes,
      row.children.map(({ io }) => io),
    ].join();
  return rows.map(describe).sort();
}

browse("a cell's command measures that cell, with its stream API", async (page, open) => {
  await open("#row/cpp/rapidjson?type=strings&n=100");
  const expected = report.rows.filter(
    ({ serializer, type, n }) => serializer === "rapidjson" && type === "strings" && n === 100,
  );
  assert.equal(expected[0]?.children.length, 2);
  const { rows } = await runOfferedCommand(page);
  assert.deepEqual(listMeasurements(rows), listMeasurements(expected));
});

browse("a mean's command measures all of its cells", async (page, open) => {
  await open("#row/cpp/custom-binary");
  const expected = report.rows.filter(({ serializer }) => serializer === "custom-binary");
  const { rows } = await runOfferedCommand(page);
  assert.deepEqual(listMeasurements(rows), listMeasurements(expected));
});

browse("the command repeats --set, --io and a user's own file", async (page, open) => {
  write("my orders.ndjson", '{"id": 1, "item": "tea"}\n{"id": 2, "item": "rice"}\n');
  for (const [name, ...options] of [
    ["with-setting", "--type", "document", "--set", "document.items.count=3", "--io", "opt-in"],
    ["with-data", "--data", "my orders.ndjson"],
  ] as const) {
    const common = ["--serializer", "custom-binary", "--n", "1", "--config", "config.yaml"];
    serbench("run", ...common, ...options, "--out", name);
    await open("#row/cpp/custom-binary", writeDashboard(name, name));
    const [expected, actual] = [readReport(name), await runOfferedCommand(page)];
    assert.deepEqual(listMeasurements(actual.rows), listMeasurements(expected.rows));
    assert.equal(actual.runs[0]?.io, expected.runs[0]?.io);
  }
});

browse("the command keeps a schema and a checkout", async (page, open) => {
  const given = ["--schema=shop.proto", "--source=yyjson=../head", "--mode=smoke"];
  const run = copyRun("of-schema", (text, file) => {
    if (file !== "run.json") {
      return text;
    }
    const description = JSON.parse(text);
    return JSON.stringify({ ...description, given: { ...description.given, arguments: given } });
  });
  await open("#row/cpp/yyjson?type=strings&n=100", writeDashboard("of-schema", run));
  const words = await page.locator(".command code").innerText();
  assert.match(words, /--schema shop\.proto .*--source yyjson=\.\.\/head/);
  assert.doesNotMatch(words, /--type/);
});
