import { type Column, SIZE, TIME } from "../components/columns.ts";
import { matchesSearch, Segments, Select, TextInput } from "../components/controls.tsx";
import { Filters, SLICE_FILTERS } from "../components/Filters.tsx";
import { Card, LanguageNotice } from "../components/layout.tsx";
import { RunNotices } from "../components/RunNotices.tsx";
import {
  createExportColumns,
  createNameColumn,
  createOtherScopeColumn,
  createStandardColumn,
  getOtherScope,
} from "../components/rowColumns.tsx";
import { Table } from "../components/Table.tsx";
import type { Child, Line, SliceEntry } from "../data/schema.ts";
import {
  ALL,
  listCells,
  listLines,
  matchesLanguage,
  resolveSelection,
  type Selection,
} from "../data/selection.ts";
import { getRowKey, getStandardName, loadSlice } from "../data/store.ts";
import { formatNumber, formatRatio, getLanguageName } from "../format.ts";
import { type Route, useRoute } from "../route.ts";
import { describeScope, getRunContext } from "./captions.ts";

interface Item {
  line: Line;
  /** The parent, or a child. */
  figures: Line | Child;
  /** The I/O mode that `figures` are of. The mean of two modes has none. */
  child: Child | undefined;
  baseline: Line | undefined;
}

const DIRECTIONS = [
  { group: "Write", id: "write", side: "ser" },
  { group: "Read", id: "read", side: "deser" },
] as const;

const PERCENTILES = [
  { id: "p50", heading: "median", hint: "Half of the single calls were faster." },
  { id: "p95", heading: "P95", hint: "95% of the single calls were faster." },
  { id: "p99", heading: "P99", hint: "99% of the single calls were faster." },
] as const;

function listItems(
  selection: Selection,
  cell: SliceEntry,
  options: { baselineKey: string; splitsIo: boolean },
): Item[] {
  const lines = listLines(selection, cell);
  const baseline = options.baselineKey
    ? loadSlice(cell).lines.find((line) => getRowKey(line) === options.baselineKey)
    : lines[0];
  return lines.flatMap((line): Item[] =>
    options.splitsIo
      ? line.children.map((child) => ({
          line: { ...line, io: child.io },
          figures: child,
          child,
          baseline,
        }))
      : [{ line, figures: line, child: line.children.find(({ io }) => io === line.io), baseline }],
  );
}

/**
 * Percentiles are of single calls in one pass of one launch, so they are comparable with the median
 * of that pass only. The ranked time is a mean per call, from other launches, and can exceed P95.
 */
function createPercentileColumns(): Column<Item>[] {
  return DIRECTIONS.flatMap(({ group, id, side }) =>
    PERCENTILES.map((percentile) => ({
      ...percentile,
      id: `${id}-${percentile.id}`,
      group,
      value: ({ child }: Item) => child?.[side]?.[`${percentile.id}_ns`],
      ...TIME,
    })),
  );
}

function createDirectionColumns(items: Item[]): Column<Item>[] {
  return DIRECTIONS.flatMap(({ group, id, side }) => {
    const allocations: Column<Item> = {
      id: `${id}-allocs`,
      group,
      heading: "allocs",
      hint: "Heap allocations in one call.",
      value: ({ child }) => child?.[side]?.allocations,
      format: formatNumber,
    };
    const columns: Column<Item>[] = [
      {
        id,
        group,
        heading: "time",
        hint: "The ranked time: the median over launches of the mean time of a call.",
        value: ({ figures }) => figures[`${side}_ns`],
        ...TIME,
      },
      {
        id: `${id}-sd`,
        group,
        heading: "std dev",
        hint: "The standard deviation of that time over repetitions.",
        value: ({ child }) => child?.[side]?.stddev_ns,
        ...TIME,
      },
    ];
    const countsAllocations = items.some(
      ({ line }) => line.children[0]?.[side]?.allocations != null,
    );
    return countsAllocations ? [...columns, allocations] : columns;
  });
}

function createRatioColumn(group: string, key: "total_ns" | "size_bytes"): Column<Item> {
  return {
    id: `${group.toLowerCase()}-ratio`,
    group,
    heading: "ratio",
    hint: "Divided by the same figure of the row chosen under “Ratios to”, in the same cell.",
    value: ({ figures, baseline }) => baseline && figures[key] / baseline[key],
    format: formatRatio,
  };
}

function createTimeAndSizeColumns(selection: Selection, items: Item[]): Column<Item>[] {
  const throughput = (["gb_per_s", "memcpy_gb_per_s"] as const).map((key, index) => ({
    id: index === 0 ? "gb" : "memcpy",
    group: "GB/s",
    heading: index === 0 ? "row" : "memcpy",
    hint: "Gigabytes of payload a second, for the row and for a plain memory copy.",
    value: ({ line }: Item) => line[key],
    format: formatNumber,
  }));
  const otherScope = createOtherScopeColumn<Item>(selection);
  return [
    {
      id: "total",
      group: "Total",
      heading: "time",
      hint: "Write time plus read time.",
      value: ({ figures }) => figures.total_ns,
      ...TIME,
    },
    createRatioColumn("Total", "total_ns"),
    {
      ...otherScope,
      group: "Total",
      heading: getOtherScope(selection),
      // The other scope's total is the parent row's, which a child must not show as its own.
      value: (item) =>
        selection.showsChildren && item.line.children.length > 1 ? null : otherScope.value(item),
    },
    ...(items.some(({ line }) => line.gb_per_s != null) ? throughput : []),
    ...createDirectionColumns(items),
    {
      id: "size",
      group: "Size",
      heading: "plain",
      hint: "The mean size of one call's payload.",
      value: ({ figures }) => figures.size_bytes,
      ...SIZE,
    },
    createRatioColumn("Size", "size_bytes"),
    ...["zstd", "gzip"].map((codec) => ({
      id: codec,
      group: "Size",
      heading: codec,
      hint: "The size after compressing each call's payload alone.",
      value: ({ line }: Item) => line.compression[codec]?.size_bytes,
      ...SIZE,
    })),
  ];
}

function createColumns(selection: Selection, items: Item[], showsCalls: boolean): Column<Item>[] {
  const parameters: Column<Item> = {
    id: "parameters",
    heading: "Parameters",
    value: ({ line }) => line.parameters,
  };
  return [
    createNameColumn(selection),
    { ...createStandardColumn(), only: "export" },
    { id: "type", heading: "Type", value: ({ line }) => line.type },
    ...(selection.slice.parameters ? [parameters] : []),
    {
      id: "n",
      heading: "N",
      hint: "The number of instances in one call. A type and an N make a cell.",
      value: ({ line }) => line.n,
      format: formatNumber,
    },
    { id: "io", heading: "I/O", value: ({ figures }) => figures.io, only: "export" },
    ...(showsCalls ? createPercentileColumns() : createTimeAndSizeColumns(selection, items)),
    ...createExportColumns<Item>(selection),
  ];
}

/** An address that sorts by a percentile opens the table that has it. */
function showsSingleCalls(route: Route): boolean {
  return route.get("figures") === "calls" || /-p\d\d$/.test(route.get("sort"));
}

export function Details() {
  const route = useRoute();
  const selection = resolveSelection(route);
  const { scope } = selection.slice;
  const rows = selection.runGroup.rows.filter((row) => matchesLanguage(selection, row));
  const baseline = rows.map(getRowKey).find((key) => key === route.get("base")) ?? "";
  const showsCalls = showsSingleCalls(route);
  const options = { baselineKey: baseline, splitsIo: showsCalls || selection.showsChildren };
  const items = listCells(selection.slices, selection.slice)
    .flatMap((cell) => listItems(selection, cell, options))
    .filter(({ line }) =>
      matchesSearch(route.get("q"), [line.serializer, getStandardName(line.standard), line.type]),
    );
  const baselines = rows.map((row) => ({
    value: getRowKey(row),
    label: row.serializer,
    group: selection.language === ALL ? getLanguageName(row.language) : undefined,
  }));
  return (
    <>
      <Filters selection={selection} filters={["run", ...SLICE_FILTERS, "io"]}>
        <Select
          label="Ratios to"
          value={baseline}
          options={[{ value: "", label: "Fastest in each cell" }, ...baselines]}
          onChange={(base) => route.set({ base })}
        />
        <TextInput label="Search" name="q" placeholder="Name, standard or type" />
      </Filters>
      <RunNotices selection={selection} />
      <LanguageNotice rows={items.map((item) => item.line)} />
      <Card
        title="Details"
        about={`${describeScope(scope, selection.language)} Per call of N instances. Select a heading to sort by it.`}
        aside={
          <Segments
            label="Figures"
            value={showsCalls ? "calls" : ""}
            options={[
              { value: "", label: "Times and sizes" },
              { value: "calls", label: "P95 and P99" },
            ]}
            onChange={(figures) => route.set({ figures, sort: "" })}
          />
        }
      >
        <Table
          name="details"
          sortable
          columns={createColumns(selection, items, showsCalls)}
          items={items}
          exportContext={[
            ...getRunContext(scope, [selection.runGroup]),
            showsCalls
              ? ["Figures", "single calls in one pass"]
              : ["Ratios to", baseline || "the fastest in each cell"],
          ]}
          note={
            showsCalls &&
            "Single calls, timed one by one in a short pass of one launch. Each includes a reading of the clock, so compare these with each other and not with the ranked times. A percentile needs two calls beyond it."
          }
        />
      </Card>
    </>
  );
}
