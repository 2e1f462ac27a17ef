// What a reader must know before trusting a view's figures.
import type { Line } from "../data/schema.ts";
import { END_TO_END, findSlice, LIBRARY, listLines, type Selection } from "../data/selection.ts";
import { index, listWarnings } from "../data/store.ts";
import { formatCount } from "../format.ts";
import { useRoute } from "../route.ts";
import { Notice } from "./layout.tsx";

/** The library-scope lines of the rows that have no end-to-end time in the selected cells. */
export function listLibraryOnlyLines(selection: Selection): Line[] {
  const librarySlice = findSlice(selection.slices, { ...selection.slice, scope: LIBRARY });
  const lines = librarySlice ? listLines(selection, librarySlice) : [];
  return lines.filter((line) => line.other_scope_ns == null);
}

export function ScopeNotice({ selection }: { selection: Selection }) {
  const route = useRoute();
  if (selection.slice.scope !== END_TO_END) {
    return (
      route.get("scope") !== LIBRARY && (
        <Notice>These rows have no end-to-end times, so their library times are shown.</Notice>
      )
    );
  }
  const lines = listLibraryOnlyLines(selection);
  return (
    lines.length > 0 && (
      <Notice>
        {formatCount(lines.length, "row has", "rows have")} only a library time:{" "}
        {lines.map((line) => line.serializer).join(", ")}.{" "}
        <a href={route.with({ scope: LIBRARY })}>Show library times</a>
      </Notice>
    )
  );
}

export function RunNotices({ selection }: { selection: Selection }) {
  return (
    <>
      {index.unmerged && (
        <Notice>
          The runs differ in {index.unmerged}, so each is ranked alone. The Run filter selects one.
        </Notice>
      )}
      {listWarnings(selection.runGroup).map((text) => (
        <Notice key={text}>{text}</Notice>
      ))}
      <ScopeNotice selection={selection} />
    </>
  );
}
