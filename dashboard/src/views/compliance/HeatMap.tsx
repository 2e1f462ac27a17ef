import type { ComponentChildren } from "preact";
import { Chip, LanguageChip } from "../../components/chips.tsx";
import type { Column } from "../../components/columns.ts";
import { Card } from "../../components/layout.tsx";
import { Table } from "../../components/Table.tsx";
import type { Agreement, Reader, ScoreCell, Standard, Tally } from "../../data/compliance.ts";
import { index, removeDuplicates } from "../../data/store.ts";
import { useRoute } from "../../route.ts";
import { CATALOG, CLAIMED, getAgreement, SCORE_PARTS } from "./filters.ts";
import { findScoreCell, formatWholePercent } from "./scores.ts";

const MANY_LANGUAGES =
  removeDuplicates(index.compliance.rows.map((row) => row.language)).length > 1;
const NO_RIVAL = "no rival";

/** From 0, all passed, to 4. The shades differ in lightness, so hue does not matter. */
export function getHeatLevel({ passed, total }: Tally): number {
  return [1, 0.98, 0.95, 0.85].filter((step) => passed < step * total).length;
}

export function Heat(props: {
  level: number;
  href: string;
  hint: string;
  /** Shown without a shade. */
  isNeutral?: boolean;
  isCurrent?: boolean;
  children: ComponentChildren;
}) {
  return (
    <a
      class={`heat ${props.isNeutral ? "unclaimed" : `heat-${props.level}`}`}
      href={props.href}
      title={props.hint}
      aria-current={props.isCurrent || undefined}
    >
      {props.children}
    </a>
  );
}

export function HeatLegend() {
  const showsScores = getAgreement(useRoute()) === "all";
  const steps = showsScores
    ? ["✓ 100%", "≥ 98%", "≥ 95%", "≥ 85%", "less"]
    : ["✓ 0", "1–2", "3–5", "6–15", "more"];
  return (
    <div class="heat-key">
      <p class="legend">
        {SCORE_PARTS.map(({ label, meaning }) => (
          <span key={label}>
            <strong>{label}:</strong> {meaning}.
          </span>
        ))}
        <span>A dash means that no case was judged. A cell opens its failures.</span>
      </p>
      <p class="legend heat-legend">
        {showsScores ? "MUST and MUST NOT cases passed:" : "Such failures, at any level:"}
        {steps.map((step, level) => (
          <span key={step} class={`heat heat-${level}`}>
            {step}
          </span>
        ))}
        <span>
          <span class="heat unclaimed">(…)</span> a version that the library does not claim, left
          out of its score
        </span>
        {!showsScores && (
          <span>
            <span class="heat unclaimed">{NO_RIVAL}</span> no other library has a verdict on these
            cases
          </span>
        )}
      </p>
    </div>
  );
}

function isClaimed(reader: Reader, { version }: ScoreCell): boolean {
  return version === "" || reader.claims.includes(version);
}

function formatFailureCount(cell: ScoreCell, agreement: Agreement): string {
  return cell.has_rival ? String(cell.failures[agreement]) : NO_RIVAL;
}

/** A cell for one version is narrow, so it has a percentage and not both counts. */
function formatCell(cell: ScoreCell, agreement: Agreement): string {
  const { passed, total } = cell.must;
  if (agreement !== "all") {
    const isClean = cell.has_rival && cell.failures[agreement] === 0;
    return `${isClean ? "✓\u00a0" : ""}${formatFailureCount(cell, agreement)}`;
  }
  if (total === 0) {
    return "–";
  }
  if (cell.version === "") {
    return `${passed === total ? "✓\u00a0" : ""}${passed}/${total}`;
  }
  return passed === total ? "✓" : formatWholePercent(cell.must);
}

function ScoreHeat({ reader, cell }: { reader: Reader; cell: ScoreCell }) {
  const route = useRoute();
  const agreement = getAgreement(route);
  const { source, part, must } = cell;
  const filters = { version: cell.version || CLAIMED, source, part };
  const text = formatCell(cell, agreement);
  const hasValue = agreement === "all" ? must.total > 0 : cell.has_rival;
  return (
    <Heat
      level={
        agreement === "all"
          ? getHeatLevel(must)
          : [0, 2, 5, 15].filter((step) => cell.failures[agreement] > step).length
      }
      href={route.to(["compliance", reader.language, reader.serializer], {
        ...filters,
        only: route.get("only"),
      })}
      hint={`${must.passed} of ${must.total} MUST cases passed. Failures at any level: ${cell.failures.all}`}
      isNeutral={!hasValue || !isClaimed(reader, cell)}
      isCurrent={Object.entries(filters).every(([name, value]) => route.get(name) === value)}
    >
      {isClaimed(reader, cell) || !hasValue ? text : `(${text})`}
    </Heat>
  );
}

function ReaderName({ reader }: { reader: Reader }) {
  const route = useRoute();
  const href = route.to(["compliance", reader.language, reader.serializer], {
    only: route.get("only"),
  });
  return (
    <span class="chips">
      <a class="row-name" href={href}>
        {reader.serializer}
      </a>
      {MANY_LANGUAGES && <LanguageChip row={reader} />}
      {reader.status !== "ok" && <Chip>{reader.status}</Chip>}
    </span>
  );
}

const ROW_COLUMNS: Column<Reader>[] = [
  {
    id: "name",
    heading: "Library",
    value: (reader) => reader.serializer,
    show: (reader) => <ReaderName reader={reader} />,
  },
  { id: "language", heading: "Language", value: (reader) => reader.language, only: "export" },
  {
    id: "release",
    heading: "Version",
    value: (reader) => reader.serializer_version,
    only: "export",
  },
  { id: "status", heading: "Status", value: (reader) => reader.status, only: "export" },
];

function SourceTable(props: { standard: Standard; readers: Reader[]; source: string }) {
  const { standard, readers, source } = props;
  const agreement = getAgreement(useRoute());
  const cells = readers.flatMap((reader) => reader.cells).filter((cell) => cell.source === source);
  const parts = SCORE_PARTS.filter(
    ({ value }) => source === CATALOG || cells.some((cell) => cell.part === value),
  );
  const versions = standard.versions
    .map(({ version }) => version)
    .filter((version) => cells.some((cell) => cell.version === version));
  // The columns of a single version that every row claims would repeat those of the score.
  const repeatsScore =
    versions.length === 1 &&
    readers.every((reader) => reader.cells.every((cell) => isClaimed(reader, cell)));
  const scoreColumns = ["", ...(repeatsScore ? [] : versions)].flatMap((version) =>
    parts.map(({ value: part, label, verb }): Column<Reader> => {
      const findCell = (reader: Reader) => findScoreCell(reader, { source, version, part });
      return {
        id: version ? "version-part" : part,
        heading: version ? verb : label,
        group: version || "Claimed versions",
        value: (reader) => {
          const cell = findCell(reader);
          if (cell === undefined) {
            return undefined;
          }
          const tally = `${cell.must.passed} of ${cell.must.total}`;
          const text = agreement === "all" ? tally : formatFailureCount(cell, agreement);
          return isClaimed(reader, cell) ? text : `${text} (not claimed)`;
        },
        show: (reader) => {
          const cell = findCell(reader);
          return cell ? <ScoreHeat reader={reader} cell={cell} /> : "–";
        },
      };
    }),
  );
  const counted = { all: "MUST cases passed", disputed: "failures that another library passes" };
  return (
    <Table
      name="compliance"
      columns={[...ROW_COLUMNS, ...scoreColumns]}
      items={readers}
      exportContext={[
        ["Standard", standard.name],
        ["Source", source],
        ["Counts", agreement === "alone" ? "failures of this library alone" : counted[agreement]],
      ]}
    />
  );
}

/** The best first: by reading, then writing, then refusing, which a spec may let a parser waive. */
function compareReaders(one: Reader, other: Reader): number {
  const getPassRate = (reader: Reader, part: ScoreCell["part"]) => {
    const must = findScoreCell(reader, { source: CATALOG, version: "", part })?.must;
    return must?.total ? must.passed / must.total : -1;
  };
  const differences = (["reading", "writing", "refusing"] as const).map(
    (part) => getPassRate(other, part) - getPassRate(one, part),
  );
  return differences.find((difference) => difference !== 0) ?? 0;
}

export function HeatMap({ standard, readers }: { standard: Standard; readers: Reader[] }) {
  const cellSources = readers.flatMap((reader) => reader.cells.map((cell) => cell.source));
  const suites = removeDuplicates(cellSources).filter((source) => source !== CATALOG);
  const sortedReaders = readers.toSorted(compareReaders);
  return (
    <Card title={standard.name}>
      <SourceTable standard={standard} readers={sortedReaders} source={CATALOG} />
      {suites.map((suite) => (
        <>
          <h3>{suite} (a public suite, not in the score)</h3>
          <SourceTable standard={standard} readers={sortedReaders} source={suite} />
        </>
      ))}
    </Card>
  );
}
