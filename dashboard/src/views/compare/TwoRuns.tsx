import { BarLegend, getBarScale, TimeBar } from "../../components/bars.tsx";
import { Chip } from "../../components/chips.tsx";
import { type Column, formatValue, SIZE, TIME } from "../../components/columns.ts";
import { Command, Select } from "../../components/controls.tsx";
import { Filters, SLICE_FILTERS } from "../../components/Filters.tsx";
import { Card, LanguageNotice, Notice } from "../../components/layout.tsx";
import { ScopeNotice } from "../../components/RunNotices.tsx";
import {
  createExportColumns,
  createNameColumn,
  getOtherScope,
  OtherScopeTime,
} from "../../components/rowColumns.tsx";
import { Table } from "../../components/Table.tsx";
import type { Change, Comparison, Pair, Row, RowId, RunGroup, Totals } from "../../data/schema.ts";
import {
  findResult,
  findSlice,
  isCell,
  isRowSelected,
  listCells,
  matchesLanguage,
  resolveSelection,
  type Selection,
} from "../../data/selection.ts";
import {
  findRow,
  formatRunGroupName,
  getRowKey,
  index,
  indexByRowKey,
  listWarnings,
  loadPart,
  loadSlice,
} from "../../data/store.ts";
import type { Measured } from "../../data/traits.ts";
import { formatCell, formatInterval, formatRatio } from "../../format.ts";
import { useRoute } from "../../route.ts";
import { describeCells, describeFigures, getRunContext, getSliceContext } from "../captions.ts";

const NOT_RUN = "not run";
const SIDES = ["before", "after"] as const;
type Side = (typeof SIDES)[number];

interface SideResult {
  totals: Totals | undefined;
  /** Why there are no totals. */
  status: string;
  version: string | undefined;
}

interface Item extends Record<Side, SideResult> {
  line: RowId & Measured;
  row: Row;
  change: Change | undefined;
}

const VERDICTS = {
  faster: { tone: "good", text: "faster" },
  slower: { tone: "bad", text: "slower" },
  same: { tone: "plain", text: "no clear change" },
  unknown: { tone: "plain", text: "too short to tell" },
} as const;

/** Each run's own mean may cover other cells, so only a single cell has a default for `totals`. */
function getSideResult(
  { slice }: Selection,
  runGroup: RunGroup,
  row: RowId,
  totals: Totals | undefined,
): SideResult {
  const results = listCells(runGroup.slices, slice).map((cell) => findResult(cell, row));
  const statuses = results.map(({ status }) => status).filter((status) => status !== NOT_RUN);
  const failure = statuses.find((status) => status !== "ok");
  return {
    totals: totals ?? (isCell(slice) ? results[0]?.line : undefined),
    status: failure ?? (statuses.length > 0 ? "not compared" : NOT_RUN),
    version: findRow(runGroup, row)?.facts.version,
  };
}

/** The compared rows, fastest first, and then the other rows of either run. */
function listItems(selection: Selection, earlier: RunGroup, comparison: Comparison): Item[] {
  const later = selection.runGroup;
  const changes = indexByRowKey(comparison.changes);
  const laterSlice = indexByRowKey(loadSlice(selection.slice).lines);
  return [...indexByRowKey([...earlier.rows, ...later.rows]).values()]
    .filter((row) => isRowSelected(selection, row))
    .map((row) => {
      const change = changes.get(getRowKey(row));
      const { observed } = laterSlice.get(getRowKey(row)) ?? row;
      return {
        line: { language: row.language, serializer: row.serializer, observed, io: change?.io },
        before: getSideResult(selection, earlier, row, change?.before),
        after: getSideResult(selection, later, row, change?.after),
        row,
        change,
      };
    })
    .filter((item) => SIDES.some((side) => item[side].status !== NOT_RUN))
    .sort(
      (one, other) =>
        (one.change?.after.total_ns ?? Number.MAX_VALUE) -
        (other.change?.after.total_ns ?? Number.MAX_VALUE),
    );
}

/** Names the cells of either run that the compared means leave out. */
function describeOmittedCells(
  selection: Selection,
  earlier: RunGroup,
  { coverage }: Comparison,
): string {
  const compared = coverage
    .filter((each) => matchesLanguage(selection, each))
    .flatMap(({ cells }) => cells);
  const omitted = [earlier, selection.runGroup]
    .flatMap((runGroup) => listCells(runGroup.slices, selection.slice))
    .filter((cell) => cell.languages.some((language) => matchesLanguage(selection, { language })))
    .filter((cell) => !compared.some(({ type, n }) => type === cell.type && n === cell.n));
  return describeCells([...new Map(omitted.map((cell) => [formatCell(cell), cell])).values()]);
}

function createColumns(selection: Selection, items: Item[]): Column<Item>[] {
  const scale = getBarScale(
    items.flatMap((item) => SIDES.flatMap((side) => item[side].totals ?? [])),
  );
  const otherScope = getOtherScope(selection);
  const createSideColumns = (side: Side): Column<Item>[] => {
    const group = side === "before" ? "Before" : "After";
    const total: Column<Item> = {
      id: side,
      group,
      heading: "total",
      hint: "Write plus read. “not compared” means that the row lacks a cell of the mean in one run.",
      value: (item) => item[side].totals?.total_ns ?? item[side].status,
      ...TIME,
    };
    return [
      { id: `${side}-version`, group, heading: "version", value: (item) => item[side].version },
      {
        ...total,
        show: (item) => (
          <>
            {formatValue(total, item)}
            <OtherScopeTime scope={otherScope} ns={item[side].totals?.other_scope_ns} />
          </>
        ),
      },
      {
        id: `${side}-other`,
        group,
        heading: otherScope,
        value: (item) => item[side].totals?.other_scope_ns,
        only: "export",
        ...TIME,
      },
      {
        id: `${side}-size`,
        group,
        heading: "size",
        value: (item) => item[side].totals?.size_bytes,
        ...SIZE,
      },
    ];
  };
  const bars = (item: Item) =>
    SIDES.map((side) => {
      const { totals } = item[side];
      return totals ? (
        <TimeBar key={side} figures={totals} scale={scale} />
      ) : (
        <div key={side} class="bar" />
      );
    });
  const group = "Change";
  return [
    createNameColumn(selection),
    {
      id: "ratio",
      group,
      heading: "ratio",
      hint: "The later total divided by the earlier one. Below 1 is faster. If the runs timed different I/O modes, both totals are of the bytes API.",
      value: ({ change }) => change?.ratio,
      format: formatRatio,
    },
    {
      id: "interval",
      group,
      heading: "95% interval",
      hint: "It covers the spread within each run, not a change in the machine's state between them.",
      value: ({ change }) => change && formatInterval(change.ratio_ci, formatRatio),
    },
    {
      id: "verdict",
      group,
      heading: "verdict",
      hint: "Faster or slower if the interval excludes 1.",
      value: ({ change }) => change && VERDICTS[change.verdict].text,
      show: ({ change }) =>
        change && <Chip tone={VERDICTS[change.verdict].tone}>{VERDICTS[change.verdict].text}</Chip>,
    },
    ...SIDES.flatMap(createSideColumns),
    {
      id: "bar",
      heading: "Before, after",
      hint: "The upper bar is the earlier run, and the lower bar the later one.",
      value: () => null,
      show: bars,
      only: "screen",
    },
    ...createExportColumns<Item>(selection),
  ];
}

function formatPairName(pair: Pair): string {
  const runGroups = SIDES.flatMap((side) => index.run_groups[pair[side]] ?? []);
  return runGroups.map(formatRunGroupName).join(" → ");
}

export function TwoRuns() {
  const route = useRoute();
  const pair = index.pairs[Number(route.get("pair"))] ?? index.pairs[0];
  const [earlier, later] = SIDES.map((side) => pair && index.run_groups[pair[side]]);
  if (!pair || !earlier || !later) {
    return (
      <Card
        title="Two runs"
        about="This file has no two runs of the same row and cell. Make one that does:"
      >
        <Command text="./serbench report logs/BEFORE logs/AFTER --html both.html" />
      </Card>
    );
  }
  const selection = resolveSelection(route, { runGroup: later });
  const part = findSlice(pair.slices, selection.slice)?.part;
  if (part === undefined) {
    throw new Error("The file has no comparison for these filters.");
  }
  const comparison = loadPart(part);
  const { coverage } = comparison;
  const items = listItems(selection, earlier, comparison);
  const omittedCells = isCell(selection.slice)
    ? ""
    : describeOmittedCells(selection, earlier, comparison);
  const [oldCpu, newCpu] = [earlier, later].map((runGroup) => runGroup.runs[0]?.machine.cpu);
  return (
    <>
      <Filters selection={selection} filters={SLICE_FILTERS}>
        <Select
          label="Runs"
          value={String(index.pairs.indexOf(pair))}
          options={index.pairs.map((each, pairIndex) => ({
            value: String(pairIndex),
            label: formatPairName(each),
          }))}
          onChange={(value) => route.set({ pair: value })}
        />
      </Filters>
      {[earlier, later].flatMap((runGroup) =>
        listWarnings(runGroup).map((text) => (
          <Notice key={formatRunGroupName(runGroup) + text}>
            Run {formatRunGroupName(runGroup)}: {text}
          </Notice>
        )),
      )}
      <ScopeNotice selection={selection} />
      <LanguageNotice rows={items.map((item) => item.line)} />
      {oldCpu !== newCpu && (
        <Notice>
          The runs are from different machines: {oldCpu} and {newCpu}.
        </Notice>
      )}
      {comparison.has_different_data && (
        <Notice>Where the runs timed different data, no ratio is given.</Notice>
      )}
      {omittedCells && (
        <Notice>
          Both totals cover only the cells that the runs share. Left out: {omittedCells}.
        </Notice>
      )}
      <Card title="Two runs" about={describeFigures(selection, { coverage })} aside={<BarLegend />}>
        <Table
          name="runs"
          sortable
          columns={createColumns(selection, items)}
          items={items}
          exportContext={[
            ["Before run", formatRunGroupName(earlier)],
            ["After run", formatRunGroupName(later)],
            ...getRunContext(selection.slice.scope, [earlier, later]),
            ...getSliceContext(selection, { coverage }),
          ]}
          note="The ratio is the later total over the earlier. Its interval covers the spread within each run, not a change in the machine's state between them."
        />
      </Card>
    </>
  );
}
