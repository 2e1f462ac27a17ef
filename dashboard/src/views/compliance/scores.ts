import type { Reader, ScoreCell, Tally } from "../../data/compliance.ts";
import { CATALOG, SCORE_PARTS } from "./filters.ts";

export function findScoreCell(
  reader: Reader,
  { source, version, part }: Pick<ScoreCell, "source" | "version" | "part">,
): ScoreCell | undefined {
  return reader.cells.find(
    (cell) => cell.source === source && cell.version === version && cell.part === part,
  );
}

/** Rounded down, so that 100% means no failure. */
export function formatWholePercent({ passed, total }: Tally): string {
  return `${Math.floor((100 * passed) / total)}%`;
}

/** The parts of a row's score that have at least one MUST case, in the order of SCORE_PARTS. */
export function listScoreParts(reader: Reader) {
  return SCORE_PARTS.flatMap((part) => {
    const tally = findScoreCell(reader, { source: CATALOG, version: "", part: part.value })?.must;
    return tally?.total ? [{ ...part, tally }] : [];
  });
}

/** As in "read 100% · refuse 97% · write 100%". A line can break only between parts. */
export function formatScoreParts(reader: Reader): string {
  const scoredParts = listScoreParts(reader);
  const texts = SCORE_PARTS.map(({ value, verb }) => {
    const tally = scoredParts.find((part) => part.value === value)?.tally;
    return `${verb}\u00a0${tally ? formatWholePercent(tally) : "–"}`;
  });
  return scoredParts.length > 0 ? texts.join("\u00a0· ") : "";
}
