import { BarLegend } from "../../components/bars.tsx";
import { Filters, SLICE_FILTERS } from "../../components/Filters.tsx";
import { Card, LanguageNotice, Notice } from "../../components/layout.tsx";
import { RunNotices } from "../../components/RunNotices.tsx";
import type { SliceEntry } from "../../data/schema.ts";
import {
  findSlice,
  listCells,
  listLines,
  matchesLanguage,
  resolveSelection,
  type Selection,
} from "../../data/selection.ts";
import { loadSlice } from "../../data/store.ts";
import { appendParameters, formatCell } from "../../format.ts";
import { useRoute } from "../../route.ts";
import { describeFigures } from "../captions.ts";
import { Frontier } from "./Frontier.tsx";
import { Leaders } from "./Leaders.tsx";
import { NotRanked } from "./NotRanked.tsx";
import { Ranking } from "./Ranking.tsx";

/** Links to the data sets, types and cells that this ranking does not cover. */
function OtherRankings({ selection }: { selection: Selection }) {
  const { slices, slice } = selection;
  const route = useRoute();
  const getName = (each: SliceEntry) =>
    appendParameters(each.is_ranked_alone ? each.type : each.data_set, each.parameters);
  const isInMean = (each: SliceEntry) =>
    !each.is_ranked_alone && findSlice(slices, { ...each, type: "" });
  const targets = new Map(
    slices.map((each) => [
      getName(each),
      { set: each.data_set, type: isInMean(each) ? "" : each.type, n: "", params: each.parameters },
    ]),
  );
  targets.delete(getName(slice));
  const coveredCells = loadSlice(slice)
    .rankings.filter((ranking) => matchesLanguage(selection, ranking))
    .flatMap((ranking) => ranking.cells.map(formatCell));
  for (const cell of listCells(slices, slice)) {
    if (cell !== slice && !coveredCells.includes(formatCell(cell))) {
      targets.set(formatCell(cell), {
        set: cell.data_set,
        type: cell.type,
        n: String(cell.n),
        params: cell.parameters,
      });
    }
  }
  return (
    targets.size > 0 && (
      <p class="other-rankings">
        <span class="muted">Ranked separately:</span>
        {[...targets].map(([name, changes]) => (
          <a key={name} href={route.with(changes)}>
            {name}
          </a>
        ))}
      </p>
    )
  );
}

export function Overview() {
  const selection = resolveSelection(useRoute());
  const lines = listLines(selection);
  const dataNotices = selection.runGroup.notices.filter(({ kind }) => kind === "data");
  const lacksStreams = selection.showsChildren && !lines.some((line) => line.children.length > 1);
  return (
    <>
      <Filters selection={selection} filters={["run", ...SLICE_FILTERS, "io"]} />
      <OtherRankings selection={selection} />
      {dataNotices.length > 0 && (
        <Notice>
          {dataNotices.map(({ text }) => (
            <span key={text} class="line">
              {text}
            </span>
          ))}
        </Notice>
      )}
      <RunNotices selection={selection} />
      <LanguageNotice rows={lines} />
      {lacksStreams && (
        <Notice>
          No stream API was timed for these rows. <code>serbench run --io all</code> times them all.
        </Notice>
      )}
      <Leaders selection={selection} lines={lines} />
      <Card title="Ranking" about={describeFigures(selection)} aside={<BarLegend />}>
        <Ranking selection={selection} lines={lines} />
      </Card>
      {lines.length > 1 && <Frontier selection={selection} lines={lines} />}
      <NotRanked selection={selection} />
    </>
  );
}
