import { Chip } from "../components/chips.tsx";
import { type Column, SIZE, TIME } from "../components/columns.ts";
import { Controls, Segments, TextInput } from "../components/controls.tsx";
import { Filters, SLICE_FILTERS } from "../components/Filters.tsx";
import { Card, LanguageNotice, Notice } from "../components/layout.tsx";
import { RunNotices } from "../components/RunNotices.tsx";
import {
  createExportColumns,
  createNameColumn,
  createOtherScopeColumn,
  createStandardColumn,
} from "../components/rowColumns.tsx";
import { Table } from "../components/Table.tsx";
import type { Line } from "../data/schema.ts";
import { isSameSlice, listLines, resolveSelection, type Selection } from "../data/selection.ts";
import { formatNumber, formatRate } from "../format.ts";
import { useRoute } from "../route.ts";
import { describeFigures, getRunContext, getSliceContext } from "./captions.ts";

const STAGES = ["writer", "link", "reader"] as const;
const DEFAULT_MEGABITS = "1000";
const PRESETS = [
  { value: "10", label: "10 M" },
  { value: "100", label: "100 M" },
  { value: "1000", label: "1 G" },
  { value: "10000", label: "10 G" },
  { value: "100000", label: "100 G" },
];
const CODECS = ["none", "zstd", "gzip"];
const STAGE_HINTS = {
  writer: "Messages a second that one core can write and compress.",
  link: "Messages a second that fit in the bandwidth.",
  reader: "Messages a second that one core can decompress and read.",
};

interface Flow {
  line: Line;
  bytes: number;
  /** Messages a second that each stage could handle alone. */
  limits: Record<(typeof STAGES)[number], number>;
  bottleneck: (typeof STAGES)[number];
  perSecond: number;
}

/** The three stages overlap, so the slowest limits the rate. Empty if the codec was not measured. */
function computeFlow(line: Line, megabits: number, codecName: string): Flow[] {
  const plain = { size_bytes: line.size_bytes, compress_ns: 0, decompress_ns: 0 };
  const codec = codecName === "none" ? plain : line.compression[codecName];
  if (codec === undefined) {
    return [];
  }
  const n = line.n ?? 1;
  const limits = {
    writer: (n * 1e9) / (line.ser_ns + codec.compress_ns),
    link: (n * megabits * 1e6) / (8 * codec.size_bytes),
    reader: (n * 1e9) / (line.deser_ns + codec.decompress_ns),
  };
  const bottleneck = STAGES.reduce((one, other) => (limits[other] < limits[one] ? other : one));
  return [{ line, bytes: codec.size_bytes / n, limits, bottleneck, perSecond: limits[bottleneck] }];
}

/** Compressed size depends on N, so a mean over several N is replaced by the largest. */
function selectLargestN(selection: Selection): Selection {
  const { slices, slice } = selection;
  const largest = slices
    .filter((each) => isSameSlice(each, { ...slice, n: each.n }))
    .reduce((one, other) => (other.n > one.n ? other : one), slice);
  return { ...selection, slice: largest };
}

function createColumns(selection: Selection, best: number): Column<Flow>[] {
  return [
    createNameColumn(selection),
    createStandardColumn(),
    {
      id: "bar",
      heading: "Throughput",
      value: () => null,
      show: (flow) => (
        <div class="bar">
          <i class={flow.bottleneck} style={{ width: `${(100 * flow.perSecond) / best}%` }} />
        </div>
      ),
      only: "screen",
    },
    {
      id: "rate",
      heading: "Messages/s",
      hint: "The lowest of the three limits. A message is one instance.",
      value: (flow) => Number(flow.perSecond.toPrecision(5)),
      format: formatRate,
    },
    {
      id: "bottleneck",
      heading: "Bottleneck",
      hint: "The stage with the lowest limit.",
      value: (flow) => flow.bottleneck,
      show: (flow) => (
        <Chip>
          <i class={`swatch ${flow.bottleneck}`} /> {flow.bottleneck}
        </Chip>
      ),
    },
    ...STAGES.map((stage) => ({
      id: stage,
      heading: `${stage.charAt(0).toUpperCase()}${stage.slice(1)} limit`,
      hint: STAGE_HINTS[stage],
      value: (flow: Flow) => Number(flow.limits[stage].toPrecision(5)),
      format: formatRate,
    })),
    {
      id: "size",
      heading: "On the wire",
      hint: "The size of one message, after any compression.",
      value: (flow) => flow.bytes,
      ...SIZE,
    },
    {
      id: "time",
      heading: "Total",
      hint: "Write plus read for one message, without compression.",
      value: ({ line }) => line.total_ns / (line.n ?? 1),
      ...TIME,
    },
    {
      ...createOtherScopeColumn(selection),
      value: ({ line }) => line.other_scope_ns && line.other_scope_ns / (line.n ?? 1),
    },
    ...createExportColumns<Flow>(selection),
  ];
}

export function Link() {
  const route = useRoute();
  const bandwidthText = route.get("mbit") || DEFAULT_MEGABITS;
  const megabits = Number(bandwidthText);
  const isValid = Number.isFinite(megabits) && megabits > 0;
  const codec = CODECS.find((each) => each === route.get("codec")) ?? "none";
  const requested = resolveSelection(route);
  const needsOneN = codec !== "none" && requested.slice.n === 0;
  const selection = needsOneN ? selectLargestN(requested) : requested;
  const lines = listLines(selection);
  const unmeasured = lines.filter((line) => codec !== "none" && !line.compression[codec]);
  const flows = lines
    .flatMap((line) => computeFlow(line, megabits, codec))
    .sort((one, other) => other.perSecond - one.perSecond);
  return (
    <>
      <Filters selection={selection} filters={["run", ...SLICE_FILTERS]} />
      <RunNotices selection={selection} />
      <LanguageNotice rows={lines} />
      {needsOneN && (
        <Notice>
          Compressed size depends on N and is never averaged over several, so this is for the
          largest, N&nbsp;=&nbsp;{formatNumber(selection.slice.n)}.
        </Notice>
      )}
      {unmeasured.length > 0 && (
        <Notice>
          Left out, since {codec} was not measured for them:{" "}
          {unmeasured.map((line) => line.serializer).join(", ")}.
        </Notice>
      )}
      <Card
        title="Link calculator"
        about="One core writes and compresses, the link carries, and one core decompresses and reads, all at once. The slowest of the three limits the rate."
      >
        <Controls>
          <TextInput label="Bandwidth, Mbit/s" name="mbit" placeholder={DEFAULT_MEGABITS} />
          <Segments
            label="Common links, bit/s"
            value={bandwidthText}
            options={PRESETS}
            onChange={(mbit) => route.set({ mbit })}
          />
          <Segments
            label="Compression"
            value={codec}
            options={CODECS.map((value) => ({ value, label: value }))}
            onChange={(value) => route.set({ codec: value })}
          />
        </Controls>
        <p class="note caption">{describeFigures(selection, { isPerInstance: true })}</p>
        {isValid ? (
          <Table
            name="link"
            columns={createColumns(selection, flows[0]?.perSecond ?? 1)}
            items={flows}
            exportContext={[
              ["Bandwidth (Mbit/s)", megabits],
              ["Compression", codec],
              ...getRunContext(selection.slice.scope, [selection.runGroup]),
              ...getSliceContext(selection, { isPerInstance: true }),
            ]}
            note={`At ${formatNumber(megabits)} Mbit/s. A message is one instance; a call's N instances are compressed together. Latency and protocol headers are left out.`}
          />
        ) : (
          <Notice>“{bandwidthText}” is not a bandwidth. Give a positive number of Mbit/s.</Notice>
        )}
      </Card>
    </>
  );
}
