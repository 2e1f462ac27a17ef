// The lists of failures and the layout of the compliance views, on rows with known faults.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import type { Page } from "playwright-core";
import { assertHas, browse, click, readTable, selectOption, type } from "./browser.ts";
import { type ComplyReport, write, writeDashboard } from "./reports.ts";
import { serbench } from "./tools.ts";

const RUNNER = join(import.meta.dirname, "../../tests/runners/python-interop");
const STORED_REPORT = join(import.meta.dirname, "../../tests/reports/version-1.json");
const LENIENT = "#compliance/python/json-lenient";

const reportText = serbench(
  ...["comply", "--runner", RUNNER, "--catalog", join(RUNNER, "catalog")],
  ...["--serializer", "plain,rejects-nul,cbor-plain,cbor-packed,json-lenient"],
  ...["--suite", join(RUNNER, "suites"), "--interop", "--type", join(RUNNER, "measurement.yaml")],
  "--json",
);
write("faults.json", reportText);
const FAULTS = writeDashboard("faults", "faults.json");

async function listCaseIds(page: Page): Promise<string[]> {
  const commands = await page.locator(".findings .command code").allTextContents();
  return commands.map((command) => command.split(" ").at(-1) ?? "").sort();
}

async function exportCsv(page: Page, containerSelector: string) {
  const download = page.waitForEvent("download");
  await page.locator(containerSelector).getByRole("button", { name: "CSV" }).click();
  return csvParse(readFileSync(await (await download).path(), "utf8"));
}

/** Splits `command` as a shell does, and runs it with --json. */
function runOfferedCommand(command: string): ComplyReport {
  const output = execFileSync("sh", ["-c", `printf '%s\\0' ${command}`], { encoding: "utf8" });
  const [program, ...commandArguments] = output.split("\0").slice(0, -1);
  assert.match(program ?? "", /^(\.\/)?serbench$/);
  return JSON.parse(serbench(...commandArguments, "--json"));
}

browse("failures are filtered by level, and exported as filtered", async (page, open) => {
  await open(`${LENIENT}?source=catalog`, FAULTS);
  assert.deepEqual(await listCaseIds(page), ["huge-exponent", "nan", "repeated-key"]);
  for (const [level, id] of [
    ["MAY", "huge-exponent"],
    ["SHOULD", "repeated-key"],
    ["MUST", "nan"],
  ] as const) {
    await selectOption(page, "Level", level);
    assert.deepEqual(await listCaseIds(page), [id]);
  }
  const [record, ...others] = await exportCsv(page, ".failure-actions");
  assert.equal(others.length, 0);
  assert.partialDeepStrictEqual(record, {
    Library: "json-lenient",
    Case: "nan",
    Level: "MUST NOT",
    Part: "refusing",
    Outcome: "wrongly_accepted",
    Input: "[NaN]",
    Expected: "a rejection",
    Rerun: await page.locator(".findings .command code").textContent(),
  });
});

browse("search covers the input, the expected value and the observed one", async (page, open) => {
  await open(LENIENT, FAULTS);
  for (const [query, expected] of [
    ["1e999", ["huge-exponent"]],
    ['{"zebra":2}', ["repeated-key"]],
    ["rejection zebra", ["repeated-key"]],
    ["absent", []],
  ] as const) {
    await type(page, "Search", query);
    assert.deepEqual(await listCaseIds(page), expected);
  }
});

browse("one list has the failures of all libraries", async (page, open) => {
  await open("#compliance", FAULTS);
  await click(page.getByRole("link", { name: "Failures", exact: true }));
  await selectOption(page, "Part", "Reading");
  const records = await exportCsv(page, ".failure-actions");
  assert.deepEqual(records.map((record) => `${record.Library} ${record.Case}`).sort(), [
    "cbor-plain tag",
    "rejects-nul nul-text",
  ]);
  await selectOption(page, "Standard", "CBOR");
  assert.deepEqual(await listCaseIds(page), ["tag"]);
});

browse("a library with no rival is not shown as failing nothing", async (page, open) => {
  await open("#compliance?std=json&only=alone", FAULTS);
  const cells = await page.locator("table.compliance .heat").allTextContents();
  assert.deepEqual([...new Set(cells)], ["no rival"]);
  await open(`${LENIENT}?only=alone`, FAULTS);
  await assertHas(page.getByRole("note"), "no other library");
  assert.doesNotMatch(await page.locator("main").innerText(), /\b0 failures/);
});

browse("the commands under failures reproduce them", async (page, open) => {
  await open(`${LENIENT}?level=MUST`, FAULTS);
  const commands = await page.locator(".findings .command code").allTextContents();
  assert.deepEqual(await listCaseIds(page), ["JSONTestSuite/n_infinity.json", "nan"]);
  for (const command of commands) {
    const verdicts = runOfferedCommand(command).results.map(
      ({ serializer, id, outcome }) => `${serializer} ${id} ${outcome}`,
    );
    const id = command.split(" ").at(-1);
    assert.deepEqual([...new Set(verdicts)], [`json-lenient ${id} wrongly_accepted`]);
  }
});

browse(
  "an interop cell gives the cause, field, bytes and a working command",
  async (page, open) => {
    for (const [pair, field, evidence] of [
      ["cbor,cbor-packed,cbor-plain", "$.samples", ["RFC 8746 typed arrays", "d8 56"]],
      ["bond,plain,rejects-nul", "$[1]", ["Use another reader", "82 61 61 62 62 00"]],
    ] as const) {
      await open(`#compliance/interop?pair=${pair}`, FAULTS);
      await assertHas(page.locator(".exchange"), field, ...evidence);
      const command = await page.locator(".exchange .command code").innerText();
      const failures = runOfferedCommand(command).interop.flatMap((matrix) =>
        matrix.cells.flatMap((cell) => cell.failures),
      );
      assert.deepEqual(
        failures.map((failure) => [failure.field, failure.cause, failure.rerun]),
        (await exportCsv(page, ".exchange")).map(({ Field, Cause }) => [Field, Cause, command]),
      );
      assert.equal(failures.length, 1);
    }
  },
);

browse("a report stored in format version 1 opens whole", async (page, open) => {
  const stored: ComplyReport = JSON.parse(readFileSync(STORED_REPORT, "utf8"));
  const file = writeDashboard("stored", STORED_REPORT);
  await open("#compliance?std=bond", file);
  const record = (await readTable(page, "compliance")).find(({ row }) => row === "rejects-nul");
  assert.partialDeepStrictEqual(record, { reading: "0/1", refusing: "✓\u00a01/1", writing: "0/1" });

  await open("#compliance/failures", file);
  const failed = stored.results.filter(({ outcome }) => outcome.startsWith("wrong"));
  assert.deepEqual(
    new Set((await exportCsv(page, ".failure-actions")).map((each) => each.Observed)),
    new Set(failed.map(({ observed }) => observed)),
  );

  await open("#compliance/interop?pair=cbor,cbor-packed,cbor-plain", file);
  const observed = stored.interop.flatMap(({ cells }) => cells.flatMap((cell) => cell.failures));
  await assertHas(
    page.locator(".exchange"),
    observed.find((failure) => failure.observed.includes("tag 86"))?.observed,
    "--pair python/cbor-packed,python/cbor-plain --type measurement",
  );
});

browse("on a phone, each group heading is above its own columns", async (page, open) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open("#compliance?std=json", FAULTS);
  const misplaced = await page.locator("table.compliance .groups th").evaluateAll((headings) =>
    headings.map((heading) => {
      // The first column of each group has the class `opens`.
      const groupIndex = [...(heading.parentElement?.querySelectorAll("th") ?? [])].indexOf(
        heading as HTMLTableCellElement,
      );
      const column = heading.closest("thead")?.querySelectorAll("[scope=col].opens")[groupIndex];
      return heading.getBoundingClientRect().left !== column?.getBoundingClientRect().left;
    }),
  );
  assert.deepEqual([...new Set(misplaced)], [false]);
});

browse("at 1280 px no compliance table is cut off", async (page, open) => {
  // More rows than the largest shipped matrix, with long names and counts.
  const ROW_COUNT = 32;
  const report: ComplyReport = JSON.parse(reportText);
  const indices = [...Array(ROW_COUNT).keys()];
  const [matrix] = report.interop;
  assert.ok(matrix?.cells[0]);
  const cell = { ...matrix.cells[0], edge_values: { passed: 80, total: 100 } };
  matrix.rows = indices.map((row) => ({
    language: row % 2 ? "javascript" : "python",
    serializer: `python-rapidjson-${row}`,
  }));
  matrix.cells = indices.flatMap((writer) =>
    indices.map((reader) => ({ ...cell, writer, reader })),
  );
  write("wide.json", JSON.stringify(report));
  const file = writeDashboard("wide", "comply.json", "wide.json");
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const view of ["#compliance", "#compliance?only=alone", "#compliance/interop", LENIENT]) {
    await open(view, file);
    const hiddenWidths = await page
      .locator(".scroll")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    assert.deepEqual([...new Set(hiddenWidths)], [0], view);
  }
});
