import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertHas, browse, click, readTable, selectRadio } from "./browser.ts";
import { comply, findByName, writeDashboard } from "./reports.ts";

const VERSION = "rfc8259";
const getLibrary = (result: { serializer: string }) =>
  findByName(comply.rows, result.serializer).library;
const results = comply.results.filter((result) => result.version === VERSION);
const failures = results.filter(
  ({ outcome, expect }) => /^wrong|crash|timeout/.test(outcome) && expect !== "any",
);
const listFailures = (name: string) => failures.filter((result) => result.serializer === name);

const PARTS = { reading: "read", refusing: "refuse", writing: "write" } as const;
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];
const checkedRows = comply.rows.filter(({ status }) => status === "ok");
const locateCell = (page: Page, row: string, version: string, part: string) =>
  page.locator(`a[href^="#compliance/cpp/${row}?version=${version}&source=catalog&part=${part}"]`);

browse("the ranking's chip shows the three parts of a score", async (page, open) => {
  await open("#overview");
  const records = await readTable(page, "ranking");
  for (const { serializer, score_parts } of checkedRows) {
    const chip =
      records.find(({ row }) => row === serializer)?.spec?.replaceAll("\u00a0", " ") ?? "";
    for (const part of PART_NAMES) {
      const { passed, total } = score_parts[part];
      const expected = `${PARTS[part]} ${total > 0 ? `${Math.floor((100 * passed) / total)}%` : "–"}`;
      assert.ok(chip.includes(expected), `${chip}: ${expected}`);
    }
    const failed = PART_NAMES.filter((part) => score_parts[part].passed < score_parts[part].total);
    assert.equal(chip[0], { "": "✓", refusing: "!" }[failed.join()] ?? "✕");
  }
});

browse(
  "the heat map has each part of a score, and lists rows without a spec",
  async (page, open) => {
    await open("#compliance");
    const records = await readTable(page, "compliance");
    assert.equal(records.length, comply.rows.length);
    for (const part of PART_NAMES) {
      for (const { serializer, score_parts } of checkedRows) {
        const { passed, total } = score_parts[part];
        const text = records.find(({ row }) => row === serializer)?.[part];
        assert.equal(text?.replace("✓\u00a0", ""), total > 0 ? `${passed}/${total}` : "–");
      }
      for (const { serializer, version, must_parts, claimed } of comply.scores) {
        const { passed, total } = must_parts[part];
        const expected = passed === total ? "✓" : `${Math.floor((100 * passed) / total)}%`;
        if (total > 0) {
          const text = await locateCell(page, serializer, version, part).innerText();
          assert.equal(text, claimed ? expected : `(${expected})`);
        }
      }
    }
    await assertHas(page.locator(".card", { hasText: "never scored" }), "No public spec", "cereal");
  },
);

browse("a cell opens its failures with their evidence", async (page, open) => {
  await open("#compliance");
  await click(locateCell(page, "rapidjson", VERSION, "refusing"));
  const own = listFailures("rapidjson").filter(({ expect }) => expect === "reject");
  await assertHas(page.locator("h2"), `rapidjson: ${own.length} failure`);
  const result = own.find(({ outcome }) => outcome === "wrongly_accepted");
  const known = comply.cases.find(({ id }) => id === result?.id);
  const item = page.locator(".findings > li", {
    has: page.getByText(known?.title ?? "", { exact: true }),
  });
  await assertHas(item, known?.paragraph, known?.expected, result?.observed, `--case ${known?.id}`);
  await assertHas(item, `${known?.input_bytes} byte`);
  assert.equal(await item.getByRole("link").getAttribute("href"), known?.section_url);
});

browse("failures narrow to disagreements, and to those of one library", async (page, open) => {
  for (const { serializer, library } of comply.rows.filter(({ status }) => status === "ok")) {
    const byOthers = (among: typeof results, id: string) =>
      among.some((result) => result.id === id && getLibrary(result) !== library);
    const passes = results.filter(({ outcome }) => outcome === "pass");
    const disputed = listFailures(serializer).filter(({ id }) => byOthers(passes, id));
    const alone = disputed.filter(({ id }) => !byOthers(failures, id));
    await open(`#compliance/cpp/${serializer}?version=${VERSION}&source=catalog&show=999`);
    for (const [filterLabel, expected] of [
      ["Libraries disagree", disputed],
      ["Only this one fails", alone],
    ] as const) {
      await selectRadio(page, filterLabel);
      const commands = await page.locator(".findings .command code").allTextContents();
      const ids = commands.map((text) => text.split(" ").at(-1));
      assert.deepEqual(ids.sort(), expected.map(({ id }) => id).sort());
      const cells = await locateCell(page, serializer, VERSION, "").allTextContents();
      const counts = cells.map((text) => Number(text.replace(/\D/g, "")));
      assert.equal(
        counts.reduce((sum, count) => sum + count),
        expected.length,
      );
    }
  }
});

browse("#compliance/cpp/simdjson opens that library", async (page, open) => {
  await open("#compliance/cpp/simdjson");
  const shown = (await readTable(page, "compliance")).map(({ row }) => row);
  assert.ok(shown.length > 0 && shown.every((row) => row?.startsWith("simdjson")));
  await assertHas(
    page.locator("main"),
    findByName(comply.rows, shown[0] ?? "").serializer_version,
    "failure",
  );
  await open("#compliance/cpp/absent");
  await assertHas(page.getByRole("note"), "no such library");
});

browse("the interop matrix has every writer and reader", async (page, open) => {
  await open("#compliance");
  await click(page.getByRole("link", { name: "Interop" }));
  const { rows = [], cells = [] } = comply.interop[0] ?? {};
  assert.ok(cells.length > 1);
  const locatePair = ({ writer, reader }: { writer: number; reader: number }) =>
    page
      .locator("table.interop tbody tr")
      .nth(writer)
      .locator("td")
      .nth(reader + 1);
  for (const cell of cells) {
    const { types, edge_values: edges } = cell;
    await assertHas(
      locatePair(cell),
      `${types.passed + edges.passed}/${types.total + edges.total}`,
    );
  }
  const [worst] = cells.toSorted((one, other) => other.failures.length - one.failures.length);
  assert.ok(worst);
  await click(locatePair(worst).getByRole("link"));
  await assertHas(
    page.locator(".exchange"),
    `${rows[worst.writer]?.serializer} writes`,
    ...worst.failures.map(({ observed }) => observed),
  );
});

browse(
  "a compliance report alone makes a dashboard, and so does a run alone",
  async (page, open) => {
    await open("", writeDashboard("checked", "comply.json"));
    assert.equal((await readTable(page, "compliance")).length, comply.rows.length);
    await open("#compliance", "first/dashboard.html");
    await assertHas(page.locator("main"), "No compliance report");
  },
);
