import assert from "node:assert/strict";
import { csvParse } from "d3-dsv";
import {
  assertHas,
  assertShows,
  browse,
  click,
  readTable,
  selectOption,
  selectRadio,
  type,
} from "./browser.ts";
import { findByName, listRows, read, report } from "./reports.ts";

browse("details show the report's figures, as ratios to any baseline", async (page, open) => {
  await open("#details");
  await selectOption(page, "Ratios to", "yyjson");
  const lines = await readTable(page, "details");
  assert.equal(lines.length, report.rows.length / 2);
  for (const line of lines) {
    const rows = listRows(line.type ?? "", Number(line.n));
    const [row, baseline] = [findByName(rows, line.row ?? ""), findByName(rows, "yyjson")];
    const child = row.children.find(({ io }) => io === row.io);
    assertShows(line.write, row.ser_ns);
    assertShows(line["write-sd"], child?.ser?.stddev_ns);
    assertShows(line["read-allocs"], child?.deser?.allocations);
    assertShows(line.zstd, row.compression.zstd?.size_bytes);
    assertShows(line["total-ratio"], row.total_ns / baseline.total_ns);
    assertShows(line["size-ratio"], row.size_bytes / baseline.size_bytes);
  }
  await selectRadio(page, "P95 and P99");
  const percentileLines = await readTable(page, "details");
  assert.ok(percentileLines.length > lines.length);
  for (const line of percentileLines) {
    const { children } = findByName(listRows(line.type ?? "", Number(line.n)), line.row ?? "");
    const child = children[line.name?.includes("stream") ? 1 : 0];
    assertShows(line["read-p50"], child?.deser?.p50_ns);
    assertShows(line["read-p95"], child?.deser?.p95_ns);
    assertShows(line["read-p99"], child?.deser?.p99_ns);
  }
});

browse("details sort both ways and search", async (page, open) => {
  await open("#details?type=strings&n=100");
  const shown = async () => (await readTable(page, "details")).map((line) => line.row);
  const byRead = listRows("strings", 100)
    .toSorted((one, other) => one.deser_ns - other.deser_ns)
    .map((row) => row.serializer);
  await click(page.locator("th.is-read button"));
  assert.deepEqual(await shown(), byRead);
  await click(page.locator("th.is-read button"));
  assert.deepEqual(await shown(), byRead.toReversed());
  await page.getByRole("searchbox").pressSequentially("YYJS");
  await page.waitForURL(/q=YYJS/);
  await page.reload();
  assert.deepEqual(await shown(), ["yyjson"]);
  await type(page, "Search", "no such row");
  await assertHas(page.locator(".empty"), "Nothing matches");
});

browse("a row's page has its launches, facts, audit and source", async (page, open) => {
  await open("#overview?type=strings&n=100");
  await click(page.locator("table.ranking").getByRole("link", { name: "yyjson" }));
  const row = findByName(listRows("strings", 100), "yyjson");
  assertShows(await page.locator(".figure").nth(2).textContent(), row.total_ns);
  const { facts } = findByName(report.runs[0]?.rows ?? [], "yyjson");
  await assertHas(page.locator(".terms"), facts.version, facts.writer, ...facts.options);
  const audit = findByName(
    report.audits.filter((each) => each.type === "strings"),
    "yyjson",
  );
  await assertHas(page.locator(".checks"), ...audit.checks.map((check) => check.evidence));
  const source = JSON.parse(read("first/run.json")).sources.cpp.yyjson["adapter.cpp"];
  assert.equal(await page.locator(".source").textContent(), source);

  const times = csvParse(read("first/samples.csv"))
    .filter((each) => each.SerializerName === "yyjson" && each.TestDataName === "strings")
    .filter((each) => each.DataTypeInstanceCount === "100" && each.Scope === "end-to-end")
    .filter((each) => each.StringOrStream === "bytes" && each.RepetitionIndex !== "0")
    .map((each) => Number(each.TimeDeser));
  const plotted = await page
    .locator(".series-read svg")
    .first()
    .evaluate((svg) => {
      const scaled = svg as unknown as {
        scale: (name: string) => { invert: (y: number) => number };
      };
      return [...svg.querySelectorAll("circle")].map((dot) =>
        scaled.scale("y").invert(dot.cy.baseVal.value),
      );
    });
  assert.equal(plotted.length, 6);
  for (const [index, time] of times.entries()) {
    assert.ok(Math.abs((plotted[index] ?? 0) / time - 1) < 0.02);
  }
});

browse("the link calculator finds the bottleneck", async (page, open) => {
  await open("#link?type=strings&n=100");
  const rows = listRows("strings", 100);
  await type(page, "Bandwidth", "8");
  for (const line of await readTable(page, "link")) {
    assertShows(line.rate, 1e6 / (findByName(rows, line.row ?? "").size_bytes / 100));
    assert.equal(line.bottleneck?.trim(), "link");
  }
  await selectRadio(page, "gzip");
  await type(page, "Bandwidth", "1e9");
  const lines = await readTable(page, "link");
  assert.equal(lines.length, rows.length);
  for (const line of lines) {
    const row = findByName(rows, line.row ?? "");
    const writing = row.ser_ns + (row.compression.gzip?.compress_ns ?? 0);
    const reading = row.deser_ns + (row.compression.gzip?.decompress_ns ?? 0);
    assertShows(line.rate, 100e9 / Math.max(writing, reading));
    assert.equal(line.bottleneck?.trim(), writing > reading ? "writer" : "reader");
  }
  await type(page, "Bandwidth", "-3");
  await assertHas(page.getByRole("note"), "“-3” is not a bandwidth");
});

browse("the machine, flags, mode and date are given", async (page, open) => {
  await open("#machine");
  const [run] = report.runs;
  const { compiler, flags } = run?.toolchains.cpp ?? {};
  await assertHas(
    page.locator("main"),
    run?.machine.cpu,
    compiler,
    flags,
    "test: 7 repetitions",
    run?.started.slice(0, 10),
  );
});
