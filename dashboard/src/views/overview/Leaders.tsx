import { RowLink, ScoreChip, TraitChips } from "../../components/chips.tsx";
import { getOtherScope } from "../../components/rowColumns.tsx";
import type { Line, Ranking } from "../../data/schema.ts";
import { ALL, getRank, LIBRARY, matchesLanguage, type Selection } from "../../data/selection.ts";
import { findRow, getStandardName, loadSlice } from "../../data/store.ts";
import { listEssentialTraits } from "../../data/traits.ts";
import { formatSize, formatTime, getLanguageName } from "../../format.ts";

interface Category {
  title: string;
  /** Best first. */
  leaders: Line[];
  formatFigure: (line: Line) => string;
  /** Introduces the leaders after the first. */
  othersLabel: string;
  isByTotal?: boolean;
}

/** The libraries among `lines` with the best rank in the table, so that card and table agree. */
function createTotalCategory(title: string, selection: Selection, lines: Line[]): Category {
  const getLineRank = (line: Line) => getRank(selection, line).rank;
  const libraries = lines.filter((line) => !line.baseline);
  const bestRank = Math.min(...libraries.map(getLineRank));
  return {
    title,
    leaders: libraries.filter((line) => getLineRank(line) === bestRank),
    formatFigure: (line) => formatTime(line.total_ns),
    othersLabel: "Tied with",
    isByTotal: true,
  };
}

const SUBSETS: [title: string, includes: (line: Line) => boolean][] = [
  ["Fastest with a public spec", (line) => line.standard !== "custom"],
  ["Fastest that checks UTF-8", (line) => line.observed.validates_utf8 === true],
  ["Fastest JSON", (line) => line.standard === "json"],
];

/** `lines` are those of the ranking's language, fastest first. */
function listCategories(selection: Selection, ranking: Ranking, lines: Line[]): Category[] {
  const { standard } = selection;
  const names = standard ? ranking.leaders_by_standard[standard] : ranking.leaders;
  const findLines = (serializers: string[] = []) =>
    serializers.flatMap((name) => lines.find((line) => line.serializer === name) ?? []);
  const title = lines[0]?.baseline ? "Fastest library" : "Fastest";
  const byTotal = [createTotalCategory(title, selection, lines)];
  for (const [subsetTitle, includes] of SUBSETS) {
    const category = createTotalCategory(subsetTitle, selection, lines.filter(includes));
    const [first] = category.leaders;
    if (first && !byTotal.some(({ leaders }) => leaders[0] === first)) {
      byTotal.push(category);
    }
  }
  const directions = (["write", "read"] as const).map((direction) => ({
    title: `Fastest ${direction}`,
    leaders: findLines(names?.[direction]),
    formatFigure: (line: Line) => formatTime(direction === "write" ? line.ser_ns : line.deser_ns),
    othersLabel: `Not clearly slower to ${direction}`,
  }));
  const smallest = {
    title: "Smallest",
    leaders: findLines(names?.size),
    formatFigure: (line: Line) => formatSize(line.size_bytes),
    othersLabel: "The same size",
  };
  return [...[...byTotal, ...directions].slice(0, Math.max(3, byTotal.length)), smallest];
}

function LeaderCard({ category, selection }: { category: Category; selection: Selection }) {
  const { title, leaders, formatFigure, othersLabel, isByTotal } = category;
  const [first, ...others] = leaders;
  const row = first && findRow(selection.runGroup, first);
  if (!first || !row) {
    return null;
  }
  const getTraits = (line: Line) => listEssentialTraits(findRow(selection.runGroup, line), line);
  return (
    <li class="card">
      <h2>
        {title}
        {selection.language === ALL && ` in ${getLanguageName(first.language)}`}
      </h2>
      <p class="answer">
        <RowLink row={first} />
        <strong>{formatFigure(first)}</strong>
      </p>
      {isByTotal && (
        <p class="note">
          {selection.slice.scope === LIBRARY ? "Library time" : "End to end"}
          {first.other_scope_ns != null &&
            `; ${getOtherScope(selection)} time ${formatTime(first.other_scope_ns)}`}
        </p>
      )}
      <p class="chips">
        <span class="muted">{getStandardName(first.standard)}</span>
        <ScoreChip row={row} />
        <TraitChips traits={getTraits(first)} />
      </p>
      {others.length > 0 && (
        <p class="chips runners-up">
          <span class="muted">{othersLabel}:</span>
          {others.map((line) => (
            <span key={line.serializer} class="chips">
              <RowLink row={line} />
              <TraitChips traits={getTraits(line).filter(({ tone }) => tone !== "plain")} />
            </span>
          ))}
        </p>
      )}
    </li>
  );
}

export function Leaders({ selection, lines }: { selection: Selection; lines: Line[] }) {
  const { rankings } = loadSlice(selection.slice);
  return rankings
    .filter((ranking) => matchesLanguage(selection, ranking))
    .map((ranking) => {
      const languageLines = lines.filter((line) => line.language === ranking.language);
      return (
        <ul key={ranking.language} class="leaders">
          {listCategories(selection, ranking, languageLines).map((category) => (
            <LeaderCard key={category.title} category={category} selection={selection} />
          ))}
        </ul>
      );
    });
}
