import assert from "node:assert/strict";
import { csvFormat, csvParse } from "d3-dsv";
import {
  assertHas,
  assertShows,
  browse,
  click,
  readTable,
  selectOption,
  selectRadio,
} from "./browser.ts";
import { copyRun, findByName, listRows, writeDashboard } from "./reports.ts";

/** The first run again, with yyjson a hundred times as slow. */
function slowDown(text: string, file: string): string {
  if (file !== "samples.csv") {
    return text;
  }
  const samples = csvParse(text);
  for (const sample of samples.filter((each) => each.SerializerName === "yyjson")) {
    sample.TimeSer = String(100 * Number(sample.TimeSer));
    sample.TimeDeser = String(100 * Number(sample.TimeDeser));
  }
  return `${csvFormat(samples)}\n`;
}

browse("chosen rows are compared across types", async (page, open) => {
  await open("#compare?row=cpp/yyjson");
  await selectOption(page, "Add a row", "custom-binary");
  await selectRadio(page, "Read");
  const lines = await readTable(page, "compare");
  assert.equal(lines.length, 4);
  for (const line of lines) {
    const [type = "", n] = line.cell?.split(/, N\s=\s/) ?? [];
    const rows = listRows(type, Number(n));
    const [first, second] = [findByName(rows, "yyjson"), findByName(rows, "custom-binary")];
    assertShows(line.row0, first.deser_ns);
    assertShows(line.ratio1, second.deser_ns / first.deser_ns);
  }
  await click(page.getByRole("button", { name: "Remove yyjson" }));
  assert.deepEqual(await page.locator(".chosen a").allTextContents(), ["custom-binary"]);
});

browse("two runs stand side by side", async (page, open) => {
  await open(
    "#compare/runs?type=message&n=1",
    writeDashboard("two", "first", copyRun("slow", slowDown)),
  );
  const lines = await readTable(page, "runs");
  assert.equal(lines.length, listRows("message", 1).length);
  for (const line of lines) {
    const { total_ns } = findByName(listRows("message", 1), line.row ?? "");
    const factor = line.row === "yyjson" ? 100 : 1;
    assertShows(line.before?.split(" ")[0], total_ns);
    assertShows(line.after?.split(" ")[0], factor * total_ns);
    assertShows(line.ratio, factor);
    assert.equal(line.verdict, factor > 1 ? "✕\u00a0slower" : "no clear change");
  }
});

browse("runs of different data are ranked apart, and given no ratio", async (page, open) => {
  const other = copyRun("other", (text) => text.replaceAll('"type_hash": "', '"type_hash": "0'));
  await open("", writeDashboard("apart", "first", other));
  await assertHas(page.getByRole("note"), "differ in the data of message");
  await selectOption(page, "Run", "other");
  await open("#compare/runs", "apart.html");
  await assertHas(page.getByRole("note"), "no ratio is given");
  assert.deepEqual(
    new Set((await readTable(page, "runs")).map((line) => line.ratio)),
    new Set(["–"]),
  );
});

browse("a view across languages carries a notice", async (page, open) => {
  const rust = copyRun("rust", (text) =>
    text.replaceAll('"cpp"', '"rust"').replace(/^cpp,/gm, "rust,"),
  );
  const notice = page.getByText("different languages");
  await open("", writeDashboard("languages", "first", rust));
  const count = (await readTable(page, "ranking")).length;
  assert.equal(await notice.count(), 0);
  await selectOption(page, "Language", "All");
  assert.equal((await readTable(page, "ranking")).length, 2 * count);
  assert.equal(await notice.count(), 1);
  await open("#compare?row=cpp/yyjson&row=rust/yyjson", "languages.html");
  assert.equal(await notice.count(), 1);
  assertShows((await readTable(page, "compare"))[0]?.ratio1, 1);
});
