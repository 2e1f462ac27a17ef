// Chips, and the key that explains them and the columns.
import assert from "node:assert/strict";
import { csvParse } from "d3-dsv";
import { assertHas, browse, exportTable, readTable } from "./browser.ts";
import { copyRun, findByName, writeDashboard } from "./reports.ts";
import { createRun, patchOutcomes, type StoredRun } from "./storedRuns.ts";

function addObservations(run: StoredRun): void {
  const setFacts = (serializer: string, facts: object) =>
    Object.assign(findByName(run.description.rows, serializer).facts, facts);
  setFacts("cereal", { validates_input: false, borrows_input: true, reuses_result: true });
  patchOutcomes(run, "cereal", {
    validates_utf8: false,
    rejects_truncated: false,
    unchecked: ["stored result"],
  });
  setFacts("yyjson", { reuses_result: false });
  patchOutcomes(run, "yyjson", { validates_utf8: true, rejects_truncated: true, unchecked: [] });
  patchOutcomes(run, "simdjson", { validates_utf8: null, rejects_truncated: null });
}

const OBSERVED = writeDashboard(
  "observed",
  createRun("observed", addObservations),
  createRun("observed-again", addObservations),
);
const WARNINGS = ["no UTF-8 check", "accepts truncated", "no validation", "not checked"];

browse("chips show what the audit measured, and what it could not check", async (page, open) => {
  await open("", OBSERVED);
  const lines = await readTable(page, "ranking");
  const findLine = (name: string) => lines.find(({ row }) => row === name);
  assert.match(findLine("cereal")?.name ?? "", /reused result.*borrows.*no UTF-8 check/);
  assert.equal(findLine("cereal")?.audit, "!\u00a0audit: not checked");
  assert.match(findLine("yyjson")?.name ?? "", /fresh result.*checks UTF-8/);
  assert.equal(findLine("yyjson")?.audit, "✓\u00a0audit");
  assert.doesNotMatch(findLine("simdjson")?.name ?? "", /UTF-8|truncated/);
  await assertHas(page.locator(".leaders .card", { hasText: "that checks UTF-8" }), "yyjson");
  const records = csvParse(await exportTable(page, "CSV"));
  assert.equal(records.find((record) => record.Serializer === "cereal")?.Audit, "not checked");
});

browse("warnings follow a row into every view and export", async (page, open) => {
  for (const [view, container] of [
    ["overview", ".leaders .card:first-child"],
    ["overview", ".front"],
    ["details", "table"],
    ["link", "table"],
    ["compare?row=cpp/cereal", ".chosen"],
    ["compare/runs", "table"],
    ["row/cpp/cereal", ".title"],
  ]) {
    await open(`#${view}`, OBSERVED);
    await assertHas(page.locator(`${container} .chip`), ...WARNINGS, "borrows");
    const csv = await exportTable(page, "CSV");
    assert.deepEqual(
      WARNINGS.filter((warning) => !csv.includes(warning)),
      [],
      view,
    );
  }
});

browse("the key opens by keyboard and explains every chip of its table", async (page, open) => {
  for (const view of ["overview", "details", "link", "compare?row=cpp/cereal", "compare/runs"]) {
    await open(`#${view}`, OBSERVED);
    await page.getByText("Key to the columns and chips").focus();
    await page.keyboard.press("Enter");
    const terms = await page.locator(".key dt:visible").allTextContents();
    const chips = page.locator(":is(td.is-name, td.is-audit, .chosen) .chip");
    const labels = await chips.allTextContents();
    await assertHas(page.locator(".key"), "cereal: stored result");
    assert.ok(labels.length > WARNINGS.length, view);
    assert.deepEqual(
      labels.filter((label) => !terms.includes(label)),
      [],
      view,
    );
  }
});

browse(
  "the key opens by touch, and uses the terms of the row's language",
  async (page, open) => {
    const run = copyRun("python", (text) =>
      text.replaceAll('"cpp"', '"python"').replace(/^cpp,/gm, "python,"),
    );
    await open("", writeDashboard(run, run));
    await page.getByText("Key to the columns and chips").tap();
    const key = await page.locator(".key").innerText();
    assert.match(key, /Total\s+Write plus read.*your own dicts and lists/);
    assert.match(key, /DOM\s+.*untyped containers/);
    assert.doesNotMatch(await page.locator("main").innerText(), /structs/);
  },
  { hasTouch: true, viewport: { width: 390, height: 800 } },
);
