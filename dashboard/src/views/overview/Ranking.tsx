import { getBarScale, TimeBar } from "../../components/bars.tsx";
import { LanguageChip, RowLink, ScoreChip, TraitChips } from "../../components/chips.tsx";
import { type Column, SIZE, TIME } from "../../components/columns.ts";
import {
  createExportColumns,
  createOtherScopeColumn,
  createStandardColumn,
} from "../../components/rowColumns.tsx";
import { Table } from "../../components/Table.tsx";
import type { Child, Figures, Line, Row } from "../../data/schema.ts";
import { ALL, getRank, isCell, type Selection } from "../../data/selection.ts";
import { findReader, findRow } from "../../data/store.ts";
import { describeAudit, listCodecTraits, listIoTraits, type Trait } from "../../data/traits.ts";
import { formatInterval, formatNumber, formatRatio } from "../../format.ts";
import { describeScope, getRunContext, getSliceContext } from "../captions.ts";
import { formatScoreParts } from "../compliance/scores.ts";

/** A parent row, or one of its children. */
interface Item {
  line: Line;
  row: Row;
  child?: Child;
  figures: Figures;
  rank: string;
}

function listItems(selection: Selection, lines: Line[]): Item[] {
  const getRankKey = (line: Line) => `${line.language} ${getRank(selection, line).rank}`;
  const linesByRank = Map.groupBy(
    lines.filter((line) => !line.baseline),
    getRankKey,
  );
  // Ranks are within a language, so languages are not interleaved.
  const byLanguage = lines.toSorted((one, other) => one.language.localeCompare(other.language));
  return byLanguage.flatMap((line) => {
    const row = findRow(selection.runGroup, line);
    const shared = (linesByRank.get(getRankKey(line))?.length ?? 0) > 1;
    const rank = line.baseline ? "–" : `${getRank(selection, line).rank}${shared ? "=" : ""}`;
    const children = selection.showsChildren && line.children.length > 1 ? line.children : [];
    return row
      ? [
          { line, row, figures: line, rank },
          ...children.map((child) => ({ line, row, child, figures: child, rank: "" })),
        ]
      : [];
  });
}

function listItemTraits({ line, row, child }: Item): Trait[] {
  return child ? listIoTraits(row, child.io) : listCodecTraits(row, line);
}

function Name({ item, selection }: { item: Item; selection: Selection }) {
  const { line, child } = item;
  return (
    <span class="chips">
      {!child && <RowLink row={line} />}
      {!child && selection.language === ALL && <LanguageChip row={line} />}
      <TraitChips traits={listItemTraits(item)} />
    </span>
  );
}

function getAuditVerdict({ row, line }: Item): string {
  const { tone, label } = describeAudit(row, line.observed);
  return tone === "caution" ? label.replace("audit: ", "") : tone === "bad" ? "failed" : "passed";
}

/** A column that says nothing of a child. */
function restrictToParent(column: Column<Item>): Column<Item> {
  const { value, show } = column;
  return {
    ...column,
    value: (item) => (item.child ? " " : value(item)),
    show: show && ((item) => !item.child && show(item)),
  };
}

function createThroughputColumns(lines: Line[]): Column<Item>[] {
  const column: Column<Item> = {
    id: "throughput",
    heading: "GB/s",
    hint: "Gigabytes of payload a second.",
    value: ({ line }) => line.gb_per_s,
    format: formatNumber,
  };
  return lines.some((line) => line.gb_per_s != null) ? [restrictToParent(column)] : [];
}

function createColumns(selection: Selection, lines: Line[]): Column<Item>[] {
  const scale = getBarScale(lines);
  const ratio = ({ line }: Item) => getRank(selection, line);
  const score = ({ row }: Item) => {
    const reader = findReader(row);
    return reader && formatScoreParts(reader);
  };
  const createBoundColumn = (heading: string, end: 0 | 1): Column<Item> => ({
    id: heading,
    heading,
    value: ({ figures }) => figures.total_ci?.[end],
    only: "export",
    ...TIME,
  });
  return [
    {
      id: "rank",
      heading: "#",
      hint: "The rank by total time. “=” marks rows that share one, because the measurements cannot separate them. The baseline has no rank.",
      value: ({ rank }) => rank,
      show: ({ rank }) => rank,
    },
    {
      id: "name",
      heading: "Serializer",
      value: ({ line }) => line.serializer,
      traits: listItemTraits,
      show: (item) => <Name item={item} selection={selection} />,
    },
    restrictToParent(createStandardColumn()),
    {
      id: "bar",
      heading: "Time",
      hint: "Write and read as one bar, with 95% intervals. A bar that fades runs off the scale.",
      value: () => null,
      show: ({ figures }) => <TimeBar figures={figures} scale={scale} />,
      only: "screen",
    },
    {
      id: "write",
      heading: "Write",
      hint: "The time to serialize.",
      value: ({ figures }) => figures.ser_ns,
      ...TIME,
    },
    {
      id: "read",
      heading: "Read",
      hint: "The time to deserialize.",
      value: ({ figures }) => figures.deser_ns,
      ...TIME,
    },
    {
      id: "total",
      heading: "Total",
      hint: `Write plus read. ${describeScope(selection.slice.scope, selection.language)}`,
      value: ({ figures }) => figures.total_ns,
      ...TIME,
    },
    createBoundColumn("Total low", 0),
    createBoundColumn("Total high", 1),
    restrictToParent({
      id: "ratio",
      heading: "Ratio",
      hint: "The total divided by that of the fastest row, which may be the baseline.",
      value: (item) => ratio(item).ratio,
      format: formatRatio,
      show: (item) => (
        <span title={formatInterval(ratio(item).interval, formatRatio)}>
          {formatRatio(ratio(item).ratio)}
        </span>
      ),
    }),
    restrictToParent(createOtherScopeColumn(selection)),
    ...createThroughputColumns(lines),
    {
      id: "size",
      heading: "Size",
      hint: "The mean size of the serialized data, uncompressed.",
      value: ({ figures }) => figures.size_bytes,
      ...SIZE,
    },
    restrictToParent({
      id: "audit",
      heading: "Audit",
      hint: "Automatic checks that the row does the work that it is timed for, and loses no data.",
      value: getAuditVerdict,
      traits: ({ row, line }) => [describeAudit(row, line.observed)],
      show: ({ row, line }) => <TraitChips traits={[describeAudit(row, line.observed)]} />,
    }),
    restrictToParent({
      id: "spec",
      heading: "Spec",
      hint: "MUST cases passed in the versions of the standard that the library claims: valid input read, invalid input refused, and values written. ! means that it only accepts invalid input",
      value: score,
      show: ({ row }) => (
        <ScoreChip row={row} otherwise={row.standard === "custom" ? "no spec" : "not scored"} />
      ),
    }),
    { id: "io", heading: "I/O", value: ({ line, child }) => (child ?? line).io, only: "export" },
    ...createExportColumns<Item>(selection),
  ];
}

export function Ranking({ selection, lines }: { selection: Selection; lines: Line[] }) {
  const memcpy = lines.find((line) => line.memcpy_gb_per_s != null)?.memcpy_gb_per_s;
  return (
    <Table
      name="ranking"
      columns={createColumns(selection, lines)}
      items={listItems(selection, lines)}
      itemClass={(item) => (item.child ? "child" : "parent")}
      exportContext={[
        ...getRunContext(selection.slice.scope, [selection.runGroup]),
        ...getSliceContext(selection),
      ]}
      note={
        <>
          “=” marks a shared rank.
          {!isCell(selection.slice) &&
            " Means of write and read need not add up to the mean total."}
          {memcpy != null && ` memcpy moves this data at ${formatNumber(memcpy)} GB/s.`}
        </>
      }
    />
  );
}
