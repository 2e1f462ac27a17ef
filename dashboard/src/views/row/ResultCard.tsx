// A row's figures in the selected cell or mean.
import { type Column, SIZE, TIME } from "../../components/columns.ts";
import { Command } from "../../components/controls.tsx";
import { Card, Notice } from "../../components/layout.tsx";
import { createOtherScopeColumn, getOtherScope } from "../../components/rowColumns.tsx";
import { Table } from "../../components/Table.tsx";
import type { Interval, Line, Row, SliceEntry } from "../../data/schema.ts";
import { findResult, isCell, listCells, type Selection } from "../../data/selection.ts";
import { getRowKey, getStandardName, loadPart, loadSlice } from "../../data/store.ts";
import { formatTraits, listTraits } from "../../data/traits.ts";
import {
  appendParameters,
  formatCell,
  formatInterval,
  formatNumber,
  formatSize,
  formatTime,
} from "../../format.ts";
import { useRoute } from "../../route.ts";
import { describeFigures, getRunContext } from "../captions.ts";
import { Repetitions } from "./Repetitions.tsx";
import { createRerunCommand } from "./rerun.ts";

interface Props {
  row: Row;
  selection: Selection;
}

interface CellResult {
  cell: SliceEntry;
  line?: Line;
  status: string;
}

/** The cells of the selected mean, or all that it could have had if no row is ranked in it. */
export function listCellResults({ row, selection: { slices, slice } }: Props): CellResult[] {
  const ranking = loadSlice(slice).rankings.find(({ language }) => language === row.language);
  return listCells(slices, slice)
    .filter(
      (cell) => ranking?.cells.some(({ type, n }) => type === cell.type && n === cell.n) ?? true,
    )
    .map((cell) => ({ cell, ...findResult(cell, row) }));
}

function Headline({ line, selection }: { line: Line; selection: Selection }) {
  const { lines } = loadSlice(selection.slice);
  const rowCount = lines.filter((each) => each.language === line.language && !each.baseline).length;
  const zstd = line.compression.zstd;
  const otherScope = getOtherScope(selection);
  const describeInterval = (interval: Interval) =>
    `${interval ? "95%: " : ""}${formatInterval(interval, formatTime)}`;
  const figures = [
    ["Write", formatTime(line.ser_ns), describeInterval(line.ser_ci)],
    ["Read", formatTime(line.deser_ns), describeInterval(line.deser_ci)],
    ["Total", formatTime(line.total_ns), describeInterval(line.total_ci)],
    ["Size", formatSize(line.size_bytes), zstd ? `${formatSize(zstd.size_bytes)} after zstd` : ""],
  ];
  if (!line.baseline) {
    const rankInStandard = `${line.rank} in ${getStandardName(line.standard)}`;
    figures.push(["Rank", `${line.overall_rank} of ${rowCount}`, rankInStandard]);
  }
  if (line.other_scope_ns != null) {
    figures.splice(3, 0, [`Total, ${otherScope} time`, formatTime(line.other_scope_ns), ""]);
  }
  if (line.gb_per_s != null) {
    const memcpy = line.memcpy_gb_per_s;
    figures.push([
      "GB/s",
      formatNumber(line.gb_per_s),
      memcpy ? `memcpy: ${formatNumber(memcpy)}` : "",
    ]);
  }
  return (
    <dl class="headline">
      {figures.map(([name, figure, detail]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="figure">{figure}</dd>
          <dd class="note">{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function CellTable({ row, selection, results }: Props & { results: CellResult[] }) {
  const route = useRoute();
  const { heading, hint } = createOtherScopeColumn(selection);
  const columns: Column<CellResult>[] = [
    {
      id: "name",
      heading: "Cell",
      hint: "A data type, and the number N of its instances in one call.",
      value: ({ cell }) => formatCell(cell),
      show: ({ cell }) => (
        <a href={route.with({ type: cell.type, n: String(cell.n) })}>{formatCell(cell)}</a>
      ),
    },
    { id: "write", heading: "Write", value: ({ line }) => line?.ser_ns, ...TIME },
    { id: "read", heading: "Read", value: ({ line }) => line?.deser_ns, ...TIME },
    {
      id: "total",
      heading: "Total",
      value: ({ line, status }) => line?.total_ns ?? status,
      ...TIME,
    },
    { id: "other", heading, hint, value: ({ line }) => line?.other_scope_ns, ...TIME },
    { id: "size", heading: "Size", value: ({ line }) => line?.size_bytes, ...SIZE },
    {
      id: "cell-rank",
      heading: "Rank",
      value: ({ line }) => (row.baseline ? null : line?.overall_rank),
      format: formatNumber,
    },
    {
      id: "notes",
      heading: "Notes",
      value: ({ line }) => formatTraits(listTraits(row, line)),
      only: "export",
    },
  ];
  return (
    <Table
      name="cells"
      columns={columns}
      items={results}
      exportContext={[
        ["Serializer", getRowKey(row)],
        ...getRunContext(selection.slice.scope, [selection.runGroup]),
        ["Per", "call"],
      ]}
      note="Per call. A cell opens its repetitions."
    />
  );
}

function describeAbsence({ row, selection: { slice } }: Props): string {
  const unrankedRow = loadSlice(slice).unranked.find((each) => getRowKey(each) === getRowKey(row));
  if (unrankedRow) {
    return `Not ranked (${unrankedRow.status}): ${unrankedRow.reason}`;
  }
  return `This row was not run ${isCell(slice) ? "in this cell" : "in every cell of this mean"}.`;
}

export function ResultCard({ row, selection }: Props) {
  const { runGroup, slice } = selection;
  const { lines } = loadSlice(slice);
  const lineIndex = lines.findIndex((each) => getRowKey(each) === getRowKey(row));
  const line = lines[lineIndex];
  const samples = slice.samples_part === undefined ? [] : loadPart(slice.samples_part)[lineIndex];
  const sampling = runGroup.runs[row.run]?.toolchains[row.language]?.sampling;
  const results = listCellResults({ row, selection });
  const rerunCommand = createRerunCommand(runGroup, row, {
    cells: results.map(({ cell }) => cell),
    hasStreamTimes: results.some((result) => (result.line?.children.length ?? 0) > 1),
  });
  const title = isCell(slice)
    ? formatCell(slice)
    : `Mean over ${appendParameters(slice.type || slice.data_set, slice.parameters)}`;
  return (
    <Card title={title} about={describeFigures(selection)}>
      {line ? (
        <Headline line={line} selection={selection} />
      ) : (
        <Notice>{describeAbsence({ row, selection })}</Notice>
      )}
      {line && isCell(slice) && (
        <Repetitions line={line} samples={samples ?? []} sharesLaunches={!!sampling?.launch_per} />
      )}
      {!isCell(slice) && <CellTable row={row} selection={selection} results={results} />}
      <h3>Run {isCell(slice) ? "this cell" : "these cells"} again</h3>
      <Command text={rerunCommand.text} />
      {rerunCommand.hasPlaceholders && (
        <p class="note">
          Replace the placeholders in capitals: the run does not store names from your data.
        </p>
      )}
    </Card>
  );
}
