import * as Plot from "@observablehq/plot";
import { Chart, getLogDomain, getLogTicks, NARROW } from "../../components/Chart.tsx";
import { LanguageChip, RowLink, TraitChips } from "../../components/chips.tsx";
import { type Column, formatValue, SIZE, TIME } from "../../components/columns.ts";
import { Segments, Select } from "../../components/controls.tsx";
import { Filters } from "../../components/Filters.tsx";
import { Card, LanguageNotice } from "../../components/layout.tsx";
import { RunNotices } from "../../components/RunNotices.tsx";
import { getOtherScope, OtherScopeTime } from "../../components/rowColumns.tsx";
import { Table } from "../../components/Table.tsx";
import type { Interval, Line, Row, SliceEntry } from "../../data/schema.ts";
import {
  ALL,
  findResult,
  listDataSetCells,
  listLines,
  resolveSelection,
  type Selection,
} from "../../data/selection.ts";
import { getRowKey, getStandardName, indexByRowKey, removeDuplicates } from "../../data/store.ts";
import { formatTraits, listTraits, type Trait } from "../../data/traits.ts";
import {
  formatCell,
  formatRatio,
  formatSizeTick,
  formatTimeTick,
  getLanguageName,
} from "../../format.ts";
import { useRoute } from "../../route.ts";
import { describeScope, getRunContext } from "../captions.ts";

/** Each chosen row has a shape as well as a colour. */
const MARKS = [
  { symbol: "circle", sign: "●" },
  { symbol: "square", sign: "■" },
  { symbol: "triangle", sign: "▲" },
  { symbol: "diamond", sign: "◆" },
  { symbol: "star", sign: "★" },
  { symbol: "cross", sign: "✚" },
] as const;

interface Measure {
  value: string;
  label: string;
  of: (line: Line) => [number, Interval];
}

const TOTAL: Measure = {
  value: "total",
  label: "Total",
  of: (line) => [line.total_ns, line.total_ci],
};
const MEASURES: Measure[] = [
  TOTAL,
  { value: "write", label: "Write", of: (line) => [line.ser_ns, line.ser_ci] },
  { value: "read", label: "Read", of: (line) => [line.deser_ns, line.deser_ci] },
  { value: "size", label: "Size", of: (line) => [line.size_bytes, null] },
];

/** A cell, with each selected row's line in it, or the status that explains its absence. */
interface Item {
  cell: SliceEntry;
  found: { line?: Line; status: string }[];
}

/** The row's traits in the cells of the table. */
function listRowTraits(row: Row, lines: (Line | undefined)[]): Trait[] {
  const measured = lines.filter((line) => line !== undefined);
  const traits =
    measured.length > 0 ? measured.flatMap((line) => listTraits(row, line)) : listTraits(row);
  return [...new Map(traits.map((trait) => [`${trait.label} ${trait.detail}`, trait])).values()];
}

function createPlotOptions(
  items: Item[],
  count: number,
  measure: Measure,
  width: number,
): Plot.PlotOptions {
  const points = items.flatMap(({ cell, found }) =>
    found.flatMap(({ line }, rowIndex) => {
      if (line === undefined) {
        return [];
      }
      const [value, interval] = measure.of(line);
      const [low = 0, high = 0] = (interval ?? [value, value]).map((end) => end / cell.n);
      return [{ cell: formatCell(cell), rowIndex, value: value / cell.n, low, high }];
    }),
  );
  const domain = getLogDomain(
    points.length > 0 ? points.flatMap(({ low, high }) => [low, high]) : [1],
  );
  const at = { fy: "cell", y: "rowIndex" };
  const rowIndices = Array.from({ length: count }, (_, rowIndex) => rowIndex);
  const ticks = getLogTicks(domain, width / 100);
  const narrow = width < NARROW;
  return {
    height: 50 + items.length * (16 + 8 * count),
    marginLeft: narrow ? 88 : 170,
    marginTop: 0,
    marginBottom: 40,
    x: {
      type: "log",
      domain,
      label: `${measure.label} per instance →`,
    },
    y: { type: "point", domain: rowIndices, axis: null, padding: 1 },
    fy: { domain: items.map(({ cell }) => formatCell(cell)), label: null, padding: 0.1 },
    symbol: { domain: rowIndices, range: MARKS.map((mark) => mark.symbol) },
    color: {
      type: "categorical",
      domain: rowIndices,
      range: rowIndices.map((rowIndex) => `var(--series-${rowIndex})`),
    },
    marks: [
      Plot.axisFy({
        anchor: "left",
        tickFormat: (name: string) => (narrow ? name.replace(", ", "\n") : name),
      }),
      Plot.gridX(ticks),
      Plot.axisX(ticks, { text: measure.value === "size" ? formatSizeTick : formatTimeTick }),
      Plot.frame({ fill: "var(--text)", fillOpacity: 0.04 }),
      Plot.ruleY(points, { ...at, x1: "low", x2: "high", stroke: "rowIndex", strokeWidth: 1.5 }),
      Plot.dot(points, { ...at, x: "value", symbol: "rowIndex", fill: "rowIndex", r: 4.5 }),
    ],
  };
}

function createColumns(rows: Row[], measure: Measure, otherScope: string): Column<Item>[] {
  const figure = ({ found }: Item, rowIndex: number) => {
    const line = found[rowIndex]?.line;
    return line && measure.of(line)[0];
  };
  const hasSeveralLanguages = removeDuplicates(rows.map((row) => row.language)).length > 1;
  const createRowColumns = (row: Row, rowIndex: number): Column<Item>[] => {
    const group = `${MARKS[rowIndex]?.sign} ${hasSeveralLanguages ? getRowKey(row) : row.serializer}`;
    const measureColumn: Column<Item> = {
      id: `row${rowIndex}`,
      group,
      heading: measure.value,
      value: (item) => figure(item, rowIndex) ?? item.found[rowIndex]?.status,
      ...(measure.value === "size" ? SIZE : TIME),
    };
    const other: Column<Item> = {
      id: `other${rowIndex}`,
      group,
      heading: otherScope,
      value: ({ found }) => found[rowIndex]?.line?.other_scope_ns,
      only: "export",
      ...TIME,
    };
    const withOtherScope: Column<Item> = {
      ...measureColumn,
      show: (item) => (
        <>
          {formatValue(measureColumn, item)}
          <OtherScopeTime scope={otherScope} ns={item.found[rowIndex]?.line?.other_scope_ns} />
        </>
      ),
    };
    const ratio: Column<Item> = {
      id: `ratio${rowIndex}`,
      group,
      heading: "ratio",
      hint: "Divided by the first row's figure in the same cell.",
      value: (item) => {
        const [first, current] = [figure(item, 0), figure(item, rowIndex)];
        return first && current && current / first;
      },
      format: formatRatio,
    };
    return [
      ...(measure === TOTAL ? [withOtherScope, other] : [measureColumn]),
      ...(rowIndex > 0 ? [ratio] : []),
    ];
  };
  return [
    {
      id: "cell",
      heading: "Cell",
      hint: "A data type, and the number N of its instances in one call.",
      value: ({ cell }) => formatCell(cell),
    },
    ...rows.flatMap(createRowColumns),
  ];
}

/** Until the reader chooses: the fastest library of each of the first three standards. */
function suggestRows(selection: Selection): string[] {
  const lines = listLines(selection).filter((line) => !line.baseline);
  const firsts = [...Map.groupBy(lines, (line) => line.standard).values()].flatMap((group) =>
    group.slice(0, 1),
  );
  return removeDuplicates([...firsts, ...lines].map(getRowKey)).slice(0, 3);
}

export function AcrossTypes() {
  const route = useRoute();
  const selection = resolveSelection(route);
  const rowsByKey = indexByRowKey(selection.runGroup.rows);
  const requestedKeys = removeDuplicates(route.all("row")).filter((key) => rowsByKey.has(key));
  const keys = (requestedKeys.length > 0 ? requestedKeys : suggestRows(selection)).slice(
    0,
    MARKS.length,
  );
  const rows = keys.flatMap((key) => rowsByKey.get(key) ?? []);
  const measure = MEASURES.find((each) => each.value === route.get("of")) ?? TOTAL;
  const items = listDataSetCells(selection).map((cell) => ({
    cell,
    found: rows.map((row) => findResult(cell, row)),
  }));
  const traits = rows.map((row, index) =>
    listRowTraits(
      row,
      items.map(({ found }) => found[index]?.line),
    ),
  );
  const { scope } = selection.slice;
  const [language = ALL, secondLanguage] = removeDuplicates(rows.map((row) => row.language));
  const hasSeveralLanguages = selection.languages.length > 1;
  const others = selection.runGroup.rows
    .filter((row) => !rows.includes(row))
    .map((row) => ({
      value: getRowKey(row),
      label: row.serializer,
      group: `${hasSeveralLanguages ? `${getLanguageName(row.language)}: ` : ""}${getStandardName(row.standard)}`,
    }));
  const isFull = rows.length === MARKS.length;
  return (
    <>
      <Filters selection={selection} filters={["run", "set", "scope"]}>
        <Segments
          label="Measure"
          value={measure.value}
          options={MEASURES}
          onChange={(of) => route.set({ of })}
        />
        <Select
          label="Add a row"
          value=""
          options={[
            { value: "", label: isFull ? "Remove one first" : "Choose…" },
            ...(isFull ? [] : others),
          ]}
          onChange={(key) => route.set({ row: [...keys, key] })}
        />
      </Filters>
      <RunNotices selection={selection} />
      <LanguageNotice rows={rows} />
      <Card
        title="Rows across types"
        about={`${describeScope(scope, secondLanguage ? ALL : language)} Lower is better; the scale is logarithmic.`}
      >
        <ul class="chosen">
          {rows.map((row, rowIndex) => (
            <li key={getRowKey(row)} class="chips">
              <span style={{ color: `var(--series-${rowIndex})` }}>{MARKS[rowIndex]?.sign}</span>
              <RowLink row={row} />
              {hasSeveralLanguages && <LanguageChip row={row} />}
              <TraitChips traits={traits[rowIndex] ?? []} />
              {rows.length > 1 && (
                <button
                  type="button"
                  aria-label={`Remove ${row.serializer}`}
                  onClick={() => route.set({ row: keys.toSpliced(rowIndex, 1) })}
                >
                  ×
                </button>
              )}
            </li>
          ))}
        </ul>
        <Chart
          label={`${measure.label} of the chosen rows in each cell`}
          options={(width) => createPlotOptions(items, rows.length, measure, width)}
        />
        <Table
          name="compare"
          columns={createColumns(rows, measure, getOtherScope(selection))}
          items={items}
          extraTraits={traits.flat()}
          exportContext={[
            ...getRunContext(scope, [selection.runGroup]),
            ["Per", "call"],
            ...rows.map((row, index): [string, string] => [
              `Notes on ${getRowKey(row)}`,
              formatTraits(traits[index] ?? []),
            ]),
          ]}
          note="The chart is per instance and the table is per call. Ratios are to the first row."
        />
      </Card>
    </>
  );
}
