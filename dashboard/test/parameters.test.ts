// Cells that differ only in their parameters.
import assert from "node:assert/strict";
import {
  assertHas,
  assertShows,
  browse,
  click,
  exportTable,
  readTable,
  selectOption,
} from "./browser.ts";
import { writeDashboard } from "./reports.ts";
import { addParameters, createRun } from "./storedRuns.ts";

const LABEL = "length=<64>";
const RUN = createRun("parameters", (run) => addParameters(run, { length: "<64>" }, 8));
const FILE = writeDashboard(RUN, RUN);

browse("each set of parameters is ranked and labelled separately", async (page, open) => {
  const assertCerealTotal = async (expected: number) => {
    const lines = await readTable(page, "ranking");
    assert.equal(lines.length, 5);
    assertShows(lines.find(({ row }) => row === "cereal")?.total, expected);
  };
  await open("#overview?type=strings&n=1", FILE);
  await assertCerealTotal(200);
  await selectOption(page, "Parameters", LABEL);
  await assertCerealTotal(1600);
  await assertHas(page.locator("main"), `Per call of strings (${LABEL}), N`);
  assert.ok((await exportTable(page, "CSV")).includes(LABEL));

  await open("#overview", FILE);
  await assertCerealTotal(200);
  await click(page.getByRole("link", { name: `suite (${LABEL})` }));
  await assertCerealTotal(1600);
  await click(page.getByRole("link", { name: "Details" }));
  const lines = await readTable(page, "details");
  assert.deepEqual(new Set(lines.map((line) => line.parameters)), new Set([LABEL]));
  await click(page.getByRole("link", { name: "cereal" }).first());
  await assertHas(page.locator("main"), `timing contract on strings (${LABEL}).`);
});
