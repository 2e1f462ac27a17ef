// Which figures a view shows by default, and whether it says what they cover.
import assert from "node:assert/strict";
import { csvParse } from "d3-dsv";
import type { Page } from "playwright-core";
import {
  assertHas,
  assertShows,
  browse,
  click,
  exportTable,
  readTable,
  selectRadio,
} from "./browser.ts";
import { findByName, listRows, writeDashboard } from "./reports.ts";
import {
  createRun,
  patchOutcomes,
  readReport,
  removeResults,
  type StoredRun,
  scaleTime,
  setTime,
} from "./storedRuns.ts";

const STEADY = writeDashboard("steady", createRun("steady"));

const getFastestCard = (page: Page) => page.locator(".leaders .card").first();
const listRankedRows = async (page: Page) =>
  (await readTable(page, "ranking")).map((line) => line.row);

function removeEndToEnd(run: StoredRun, serializers: string[]): void {
  for (const serializer of serializers) {
    patchOutcomes(run, serializer, { library_only: true });
  }
  run.samples = run.samples.filter(
    (sample) => sample.Scope === "library" || !serializers.includes(sample.SerializerName ?? ""),
  );
}

browse("every view is end to end by default, with the library time beside", async (page, open) => {
  await open("", STEADY);
  await assertHas(getFastestCard(page), "cereal", "200\u00a0ns", "library time 1.60\u00a0µs");
  assert.equal(await page.locator(".front a").first().textContent(), "cereal");
  for (const [view, table, column] of [
    ["overview", "ranking", "total"],
    ["details", "details", "total"],
    ["link", "link", "time"],
  ] as const) {
    await open(`#${view}?type=message&n=1`, STEADY);
    const line = (await readTable(page, table)).find(({ row }) => row === "cereal");
    assertShows(line?.[column], 200);
    assertShows(line?.other, 1600);
  }
  await open("#compare?row=cpp/cereal", STEADY);
  assert.equal((await readTable(page, "compare"))[0]?.row0, "200\u00a0ns library 1.60\u00a0µs");
  await open("#overview?scope=library", STEADY);
  await assertHas(getFastestCard(page), "rapidjson", "end-to-end time 1.60\u00a0µs");
});

browse("rows that have only library times are still shown", async (page, open) => {
  const allRows = listRows("message", 1).map((row) => row.serializer);
  const all = createRun("library-only", (run) => removeEndToEnd(run, allRows));
  await open("", writeDashboard(all, all));
  assert.equal((await listRankedRows(page)).length, allRows.length);
  await assertHas(page.getByRole("note"), "no end-to-end times");

  const some = createRun("partly-library-only", (run) => removeEndToEnd(run, ["yyjson"]));
  await open("", writeDashboard(some, some));
  await assertHas(page.locator(".gaps"), "yyjson", "Library time 400\u00a0ns");
  await click(page.getByRole("link", { name: "Show library times" }));
  assert.ok((await listRankedRows(page)).includes("yyjson"));
});

browse("a card names exactly the libraries that hold rank 1", async (page, open) => {
  const tied = createRun("tied", (run) => {
    // A card for the rows that check UTF-8 would replace the one for writing.
    for (const { serializer } of run.description.rows) {
      patchOutcomes(run, serializer, { validates_utf8: null });
    }
    for (const sample of run.samples) {
      setTime(sample, sample.SerializerName === "custom-binary" ? 900 : 100);
    }
  });
  // The wide interval of rapidjson overlaps those of rows that differ from each other.
  const overlapping = createRun("overlapping", ({ samples }) => {
    for (const sample of samples.filter((each) => each.SerializerName === "rapidjson")) {
      scaleTime(sample, sample.RepetitionIndex === "1" ? 0.001 : 1);
    }
  });
  for (const run of [tied, overlapping]) {
    await open("#overview?type=message&n=1", writeDashboard(run, run));
    const lines = (await readTable(page, "ranking")).filter(({ row }) => row !== "custom-binary");
    const ranks = lines.map((line) => Number.parseInt(line.rank ?? "", 10));
    assert.deepEqual(ranks, ranks.toSorted());
    assert.deepEqual(
      await getFastestCard(page).locator(".row-name").allTextContents(),
      lines.filter((_, index) => ranks[index] === 1).map((line) => line.row),
    );
  }
  await open("", "tied.html");
  await assertHas(getFastestCard(page), "Tied with");
  const writeCard = page.locator(".leaders .card", { hasText: "Fastest write" });
  assert.doesNotMatch(await writeCard.innerText(), /tied/i);
});

browse("a compressed size is for one N", async (page, open) => {
  await open("#link?codec=zstd");
  await assertHas(page.getByRole("note"), "largest, N\u00a0=\u00a0100");
  const lines = await readTable(page, "link");
  assert.equal(lines.length, listRows("message", 100).length);
  for (const line of lines) {
    const [first = 0, second = 0] = ["message", "strings"].map(
      (type) => findByName(listRows(type, 100), line.row ?? "").compression.zstd?.size_bytes,
    );
    assertShows(line.size, Math.sqrt(first * second) / 100);
  }
  await selectRadio(page, "none");
  await assertHas(page.locator(".caption"), "message, strings at N\u00a0=\u00a01 and 100");
  await open("#row/cpp/yyjson");
  assert.doesNotMatch(await page.locator(".headline").innerText(), /zstd/);
});

browse("users' own types are ranked one by one, and none is dropped", async (page, open) => {
  const runs = ["message", "strings"].map((type) =>
    createRun(`own-${type}`, (run) => {
      removeResults(run, (_, other) => other !== type);
      for (const cell of run.description.cells) {
        cell.data_set = "custom";
      }
    }),
  );
  await open("", writeDashboard("own", ...runs));
  await assertHas(page.locator("main"), "mean over message at N\u00a0=\u00a01 and 100");
  const options = page.getByRole("combobox", { name: "Data type" }).locator("option");
  assert.deepEqual(await options.allTextContents(), ["message", "strings"]);
  await click(page.locator(".other-rankings").getByRole("link", { name: "strings" }));
  await assertHas(page.locator("main"), "mean over strings at N\u00a0=\u00a01 and 100");
});

browse("a row that lacks a cell of the mean is listed", async (page, open) => {
  const run = createRun("partial", (stored) =>
    removeResults(stored, (row, type) => row === "yyjson" && type === "strings"),
  );
  await open("", writeDashboard(run, run));
  assert.ok(!(await listRankedRows(page)).includes("yyjson"));
  await assertHas(page.locator(".gaps"), "yyjson", "not run", "strings at N");
});

browse("a row's page keeps the mean that it was opened from", async (page, open) => {
  await open("", STEADY);
  await click(page.locator("table.ranking").getByRole("link", { name: "yyjson" }));
  const summary = readReport("steady").summaries.find(({ scope }) => scope === "end-to-end");
  const expected = findByName(summary?.rows ?? [], "yyjson");
  assertShows(await page.locator(".figure").nth(2).textContent(), expected.total_ns);
  assertShows(await page.locator(".figure").nth(4).textContent(), expected.size_bytes);
  await assertHas(page.locator("main"), "mean over message, strings at N\u00a0=\u00a01 and 100");
  assert.equal((await readTable(page, "cells")).length, 4);
  await click(page.getByRole("link", { name: /strings, N\s=\s100/ }));
  assertShows(await page.locator(".figure").nth(2).textContent(), 80_000);
});

browse("a percentile is shown with the median of its own pass", async (page, open) => {
  const percentiles = { p50_ns: 1, p95_ns: 2, p99_ns: 3 };
  const route = { write: percentiles, read: percentiles };
  const run = createRun("fast-pass", (stored) =>
    patchOutcomes(stored, "yyjson", { routes: { "library/bytes": route } }),
  );
  await open("#details?scope=library&sort=write-p95", writeDashboard(run, run));
  const records = csvParse(await exportTable(page, "CSV"));
  assert.equal(records[0]?.["Write P95 (ns)"], "2");
  for (const record of records) {
    for (const direction of ["Write", "Read"]) {
      const [median, p95] = ["median", "P95"].map((name) => record[`${direction} ${name} (ns)`]);
      assert.ok(p95 === "" || Number(p95) >= Number(median), `P95 ${p95}, median ${median}`);
    }
  }
});

browse("shared launches are not called fresh processes", async (page, open) => {
  const run = createRun("shared", ({ samples, description }) => {
    for (const sample of samples) {
      sample.Launch = String(Math.ceil(Number(sample.RepetitionIndex) / 2));
    }
    Object.assign(description.toolchains.cpp ?? {}, { sampling: { launch_per: "data_set" } });
  });
  const file = writeDashboard(run, run);
  await open("#row/cpp/yyjson?type=message&n=1", file);
  await assertHas(page.locator("main"), "6 repetitions in 3 shared launches");
  assert.equal(await page.getByText("fresh process").count(), 0);
  await open("#machine", file);
  await assertHas(page.locator("main"), "Shared launches");
  assert.equal(await page.getByText("fresh process").count(), 0);
  await open("#row/cpp/yyjson?type=message&n=1");
  assert.equal(await page.getByText("fresh process").count(), 1);
});

browse("exports name their scope, runs, cells, bandwidth and codec", async (page, open) => {
  const file = writeDashboard("exports", "steady", createRun("steady-again"));
  const views = ["overview", "details", "compare", "compare/runs", "row/cpp/yyjson", "link"];
  for (const view of views) {
    await open(`#${view}?mbit=250&codec=gzip`, file);
    const [record] = csvParse(await exportTable(page, "CSV"));
    assert.equal(record?.Scope, "end-to-end", view);
    assert.equal(record?.Runs, "steady, steady-again", view);
  }
  const [record] = csvParse(await exportTable(page, "CSV"));
  assert.equal(record?.["Bandwidth (Mbit/s)"], "250");
  assert.equal(record?.Compression, "gzip");
  assert.equal(record?.Cells, "message, strings at N\u00a0=\u00a0100");
  const markdown = (await exportTable(page, "Markdown")).split("\n");
  for (const item of [
    "Scope: end-to-end",
    "Runs: steady, steady-again",
    "Bandwidth (Mbit/s): 250",
    "Compression: gzip",
  ]) {
    assert.ok(markdown.includes(`- ${item}`), item);
  }
});
