// Moving between views, and whether each fits the screen.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  assertHas,
  browse,
  click,
  selectOption,
  selectRadio,
  type,
  waitForNavigation,
} from "./browser.ts";
import { read, write, writeDashboard } from "./reports.ts";
import { createRun, patchOutcomes, type StoredRun, scaleTime } from "./storedRuns.ts";

const getScrollPosition = (page: Page) => page.evaluate(() => scrollY);
const openTab = (page: Page, name: string) =>
  click(page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }));

browse("Back, Forward and a reload restore the scroll position", async (page, open) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await open("#overview?type=message&n=1");
  const link = page.locator(".front a").first();
  await link.scrollIntoViewIfNeeded();
  const position = await getScrollPosition(page);
  assert.ok(position > 500);
  await click(link);
  assert.equal(await getScrollPosition(page), 0);
  await page.evaluate(() => scrollTo(0, 300));
  await waitForNavigation(page, () => page.goBack());
  assert.equal(await getScrollPosition(page), position);
  await waitForNavigation(page, () => page.goForward());
  assert.equal(await getScrollPosition(page), 300);
  await page.reload();
  await page.waitForFunction(() => scrollY === 300);
});

browse("changing tabs keeps the chosen rows and the link settings", async (page, open) => {
  await open("#compare?row=cpp/yyjson");
  await selectOption(page, "Add a row", "cereal");
  await openTab(page, "Link");
  await type(page, "Bandwidth", "250");
  await selectRadio(page, "gzip");
  await openTab(page, "Overview");
  await openTab(page, "Compare");
  assert.deepEqual(await page.locator(".chosen .row-name").allTextContents(), ["yyjson", "cereal"]);
  await openTab(page, "Link");
  assert.equal(await page.getByRole("searchbox").inputValue(), "250");
  assert.ok(await page.getByRole("radio", { name: "gzip" }).isChecked());
});

const NAME_SUFFIX = "-with_a_very_long_name";

/** Gives every row a name, a version and chips as long as the longest real ones. */
function lengthenText(run: StoredRun): void {
  const lengthen = (name = "") => name + NAME_SUFFIX;
  for (const row of run.description.rows) {
    patchOutcomes(run, row.serializer, { validates_utf8: false, unchecked: ["stored result"] });
    Object.assign(row, { serializer: lengthen(row.serializer), standard: "sbe" });
    Object.assign(row.facts, { version: "1.1.0+git20250205.24b5e7a", validates_input: false });
  }
  for (const outcome of run.outcomes) {
    outcome.serializer = lengthen(outcome.serializer);
  }
  for (const sample of run.samples) {
    // One slow repetition gives an interval that reaches far beyond the medians.
    scaleTime(sample, sample.RepetitionIndex === "1" ? 50 : 1);
    sample.SerializerName = lengthen(sample.SerializerName);
  }
}

browse("no table is cut off at 1280 px, and a phone says when one scrolls", async (page, open) => {
  write("long.json", read("comply.json").replace(/("serializer": ?"[^"]+)/g, `$1${NAME_SUFFIX}`));
  const runs = ["long", "long-2"].map((name) => createRun(name, lengthenText));
  const file = writeDashboard("long", ...runs, "long.json");
  const rows = ["custom-binary", "cereal", "simdjson", "yyjson", "rapidjson"].map(
    (name) => `cpp/${name}${NAME_SUFFIX}`,
  );
  const measureOverflow = () =>
    page.locator(".scroll").evaluate((element) => element.scrollWidth - element.clientWidth);
  for (const view of [
    "overview?io=all",
    "details",
    "details?figures=calls",
    `compare?${rows.map((row) => `row=${row}`).join("&")}`,
    "compare/runs",
    "link",
    `row/${rows[0]}`,
  ]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await open(`#${view}`, file);
    assert.equal(await measureOverflow(), 0, view);
    if (view.startsWith("overview")) {
      await assertHas(page.locator("td.is-spec"), "%");
    }
    await page.setViewportSize({ width: 390, height: 800 });
    await open(`#${view}`, file);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, view);
    const hint = page.getByText("Scroll sideways");
    assert.equal(await hint.isVisible(), (await measureOverflow()) > 0, view);
  }
});
