import assert from "node:assert/strict";
import { csvParse } from "d3-dsv";
import {
  assertHas,
  assertShows,
  browse,
  exportTable,
  readTable,
  selectOption,
  selectRadio,
  waitForNavigation,
} from "./browser.ts";
import { copyRun, findByName, listRows, report, writeDashboard } from "./reports.ts";

const BASELINE = "custom-binary";
const names = (rows: { serializer: string }[]) => rows.map((row) => row.serializer);

browse("the overview opens on the report's summary", async (page, open) => {
  await open("");
  const rows = report.summaries.find(({ scope }) => scope === "end-to-end")?.rows ?? [];
  const lines = await readTable(page, "ranking");
  assert.ok(rows.length >= 5);
  assert.deepEqual(
    lines.map((line) => line.row),
    names(rows),
  );
  for (const line of lines) {
    const row = findByName(rows, line.row ?? "");
    const holders = rows.filter((each) => each.rank === row.rank && each.serializer !== BASELINE);
    assert.equal(
      line.rank,
      line.row === BASELINE ? "–" : `${row.rank}${holders.length > 1 ? "=" : ""}`,
    );
    assertShows(line.total, row.total_ns);
    assertShows(line.size, row.size_bytes);
  }
});

browse("filters rank one group, and survive a reload and the back button", async (page, open) => {
  await open("");
  await selectOption(page, "Data type", "strings");
  await selectRadio(page, "100");
  await selectRadio(page, "Library");
  await selectOption(page, "Standard", "JSON");
  await page.reload();
  const all = listRows("strings", 100, "library");
  const rows = all.filter((row) => row.standard === "json");
  const lines = await readTable(page, "ranking");
  assert.deepEqual(
    lines.map((line) => line.row),
    names(rows),
  );
  for (const line of lines) {
    const row = findByName(rows, line.row ?? "");
    assert.equal(Number.parseInt(line.rank ?? "", 10), row.rank);
    assertShows(line.write, row.ser_ns);
    assertShows(line.read, row.deser_ns);
    assertShows(line.ratio, row.ratio);
    assertShows(line.other, row.other_scope_ns);
  }
  await waitForNavigation(page, () => page.goBack());
  const ranks = (await readTable(page, "ranking")).map((line) =>
    Number.parseInt(line.rank ?? "", 10),
  );
  assert.deepEqual(
    ranks,
    all.map((row) => (row.baseline ? Number.NaN : row.overall_rank)),
  );
});

browse("leaders and the Pareto front are libraries, not the baseline", async (page, open) => {
  await open("#overview?type=strings&n=1");
  const rows = listRows("strings", 1).filter((row) => !row.baseline);
  const answers = page.locator(".answer");
  assert.equal(await answers.first().locator("a").textContent(), rows[0]?.serializer);
  const least = Math.min(...rows.map((row) => row.size_bytes));
  assertShows(await answers.last().locator("strong").textContent(), least);
  const front = rows.filter(
    (row) =>
      !rows.some((other) => other.total_ns < row.total_ns && other.size_bytes <= row.size_bytes),
  );
  assert.deepEqual(await page.locator(".front .row-name").allTextContents(), names(front));
  assert.equal(await page.locator(".chart circle").count(), rows.length + 1);
});

browse("a whisker spans its row's interval", async (page, open) => {
  await open("#overview?type=message&n=1");
  const [row] = listRows("message", 1);
  const styles = await page
    .locator("tr.parent .bar")
    .first()
    .locator("i")
    .evaluateAll((marks) =>
      marks.map(({ style }) => [style.left, style.width].map(Number.parseFloat)),
    );
  const perPercent = (row?.ser_ns ?? 0) / (styles[0]?.[1] ?? 0);
  const [left = 0, width = 0] = styles[3] ?? [];
  assertShows(String(left * perPercent), row?.total_ci?.[0]);
  assertShows(String((left + width) * perPercent), row?.total_ci?.[1]);
});

browse("the I/O control opens stream children under their parent", async (page, open) => {
  await open("#overview?type=message&n=100");
  assert.equal(await page.locator("tr.child").count(), 0);
  await selectRadio(page, "Bytes and stream");
  const row = listRows("message", 100).find(({ io }) => io === "avg");
  const mode = findByName(report.runs[0]?.rows ?? [], row?.serializer ?? "").facts.stream_mode;
  const lines = await readTable(page, "ranking");
  const [parent, bytes, stream] = lines.slice(
    lines.findIndex((line) => line.row === row?.serializer),
  );
  assert.ok(parent?.name?.endsWith(`avg${mode}`));
  assert.equal(stream?.name, `stream${mode}`);
  assertShows(parent?.total, row?.total_ns);
  assertShows(bytes?.total, row?.children[0]?.total_ns);
  assertShows(stream?.total, row?.children[1]?.total_ns);
});

browse("chips show the message kind, the audit and the compliance score", async (page, open) => {
  await open("");
  const lines = await readTable(page, "ranking");
  for (const { serializer, facts } of report.runs[0]?.rows ?? []) {
    const line = lines.find(({ row }) => row === serializer);
    assert.ok(line?.name?.includes(facts.message));
    assert.equal(line?.name?.includes("borrows"), facts.borrows_input);
    assert.match(line?.audit ?? "", /✓\saudit|!\saudit: not checked/);
  }
});

browse(
  "a breach is unranked where it happened, and marks the row elsewhere",
  async (page, open) => {
    const patch = {
      language: "cpp",
      serializer: "yyjson",
      type: "strings",
      n: 1,
      status: "breach",
      reason: "it kept its bytes",
    };
    const run = copyRun("breach", (text, file) =>
      file === "outcomes.jsonl" ? `${text}${JSON.stringify(patch)}\n` : text,
    );
    await open("#overview?type=strings&n=1", writeDashboard("breach", run));
    assert.ok((await readTable(page, "ranking")).every(({ row }) => row !== "yyjson"));
    await assertHas(page.locator(".gaps"), "yyjson", "breach", patch.reason);
    await selectOption(page, "Data type", "message");
    const line = (await readTable(page, "ranking")).find(({ row }) => row === "yyjson");
    assert.equal(line?.audit, "✕\u00a0audit");
  },
);

browse("the ranking exports as CSV and Markdown", async (page, open) => {
  await open("#overview?type=message&n=1");
  const rows = listRows("message", 1);
  const records = csvParse(await exportTable(page, "CSV"));
  assert.deepEqual(
    records.map((record) => record.Serializer),
    names(rows),
  );
  for (const record of records) {
    assertShows(record["Total (ns)"], findByName(rows, record.Serializer ?? "").total_ns);
  }
  const [head, rule, ...body] = (await exportTable(page, "Markdown"))
    .split("\n")
    .filter((line) => line.startsWith("|"));
  assert.match(head ?? "", /^\| # +\| Serializer /);
  assert.match(rule ?? "", /^[|: -]+$/);
  assert.deepEqual(
    body.map((line) => line.split("|")[2]?.trim()),
    names(rows),
  );
});
