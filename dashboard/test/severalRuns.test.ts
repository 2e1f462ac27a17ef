// Files that hold more than one run.
import assert from "node:assert/strict";
import { assertHas, assertShows, browse, readTable } from "./browser.ts";
import { writeDashboard } from "./reports.ts";
import {
  addType,
  createRun,
  patchOutcomes,
  removeResults,
  removeStreams,
  scaleTime,
} from "./storedRuns.ts";

const TIMING_VIEWS = ["overview", "details", "compare", "compare/runs", "link", "row/cpp/yyjson"];
const QUIET = createRun("quiet");

browse("two runs are compared over the cells that they share", async (page, open) => {
  const wide = createRun("wide", (run) => addType(run, "slow_type", 64));
  const narrow = createRun("narrow", (run) => removeResults(run, (_, type) => type === "strings"));
  for (const [runs, cells, omitted] of [
    [[wide, QUIET], "message, strings", "slow_type"],
    [[QUIET, wide], "message, strings", "slow_type"],
    [[narrow, wide], "message", "slow_type, strings"],
  ] as const) {
    await open("#compare/runs", writeDashboard("shared-cells", ...runs));
    const lines = await readTable(page, "runs");
    assert.equal(lines.length, 5);
    for (const line of lines) {
      assert.equal(line.before, line.after);
      assertShows(line.ratio, 1);
    }
    await assertHas(page.locator("main"), `mean over ${cells} at N`, `Left out: ${omitted} at N`);
  }
});

browse("two runs with different --io are compared on the bytes API", async (page, open) => {
  const withStreams = createRun("slow-streams", ({ samples }) => {
    for (const sample of samples.filter((each) => each.StringOrStream === "stream")) {
      scaleTime(sample, 3);
    }
  });
  const file = writeDashboard("io-modes", withStreams, createRun("bytes-only", removeStreams));
  for (const filters of ["", "?type=message&n=1"]) {
    await open(`#compare/runs${filters}`, file);
    const line = (await readTable(page, "runs")).find(({ row }) => row === "rapidjson");
    assertShows(line?.ratio, 1);
  }
});

browse("a row that only the earlier run has keeps its warnings", async (page, open) => {
  const earlier = createRun("with-cereal", (run) =>
    patchOutcomes(run, "cereal", { validates_utf8: false }),
  );
  const later = createRun("without-cereal", (run) => {
    removeResults(run, (row) => row === "cereal");
    run.description.rows = run.description.rows.filter((row) => row.serializer !== "cereal");
  });
  await open("#compare/runs", writeDashboard("removed-row", earlier, later));
  const line = (await readTable(page, "runs")).find(({ row }) => row === "cereal");
  assert.match(line?.name ?? "", /no UTF-8 check/);
  assert.equal(line?.after, "not run");
});

browse("a merge keeps the noise warning of one run, in every view", async (page, open) => {
  const noisy = createRun("noisy", ({ samples }) => {
    for (const sample of samples) {
      scaleTime(sample, { 1: 0.5, 2: 2 }[Number(sample.RepetitionIndex)] ?? 1);
    }
  });
  const file = writeDashboard("merged-noise", QUIET, noisy);
  for (const view of TIMING_VIEWS) {
    await open(`#${view}`, file);
    const warnings = page.getByRole("note").filter({ hasText: "too noisy" });
    assert.equal(await warnings.count(), 1, view);
    assert.match(await warnings.innerText(), /Run noisy/);
  }
});

browse("a merge keeps the warning of an unfinished run, in every view", async (page, open) => {
  const interrupted = createRun("interrupted", (run) => {
    run.samples = run.samples.filter((sample) => Number(sample.RepetitionIndex) < 4);
  });
  const file = writeDashboard("merged-unfinished", QUIET, interrupted);
  for (const view of TIMING_VIEWS) {
    await open(`#${view}`, file);
    const warnings = page.getByRole("note").filter({ hasText: /unfinished|incomplete/ });
    assert.match(await warnings.innerText(), /interrupted/, view);
  }
});
