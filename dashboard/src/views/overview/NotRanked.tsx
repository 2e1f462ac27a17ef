import { Chip, RowLink } from "../../components/chips.tsx";
import { Card } from "../../components/layout.tsx";
import { listLibraryOnlyLines } from "../../components/RunNotices.tsx";
import type { Unranked } from "../../data/schema.ts";
import {
  findResult,
  isCell,
  isRowSelected,
  listCells,
  type Selection,
} from "../../data/selection.ts";
import { findRow, getRowKey, indexByRowKey, loadSlice } from "../../data/store.ts";
import { formatTime } from "../../format.ts";
import { describeCells } from "../captions.ts";

const NOT_RUN = "not run";
const HARMLESS_STATUSES = ["unsupported", "unavailable", NOT_RUN];

/** Rows that have no result at all in some cell of a mean, as when different runs are merged. */
function listPartialRows({ runGroup, slices, slice }: Selection): Unranked[] {
  return loadSlice(slice).rankings.flatMap(({ language, partial, cells: meanCells }) =>
    partial.flatMap((serializer) => {
      const row = findRow(runGroup, { language, serializer });
      const cells = listCells(slices, slice).filter(
        (cell) =>
          meanCells.some(({ type, n }) => type === cell.type && n === cell.n) &&
          findResult(cell, { language, serializer }).status === NOT_RUN,
      );
      return row && cells.length > 0 ? [{ ...row, status: NOT_RUN, reason: "", cells }] : [];
    }),
  );
}

export function NotRanked({ selection }: { selection: Selection }) {
  const { slice } = selection;
  const unrankedRows = [...loadSlice(slice).unranked, ...listPartialRows(selection)].filter((row) =>
    isRowSelected(selection, row),
  );
  const libraryOnlyLines = indexByRowKey(listLibraryOnlyLines(selection));
  const about = "A row that lacks a cell of the mean is left out. Choose a type to see it ranked.";
  return (
    unrankedRows.length > 0 && (
      <Card title="Not ranked" about={!isCell(slice) && about}>
        <ul class="gaps">
          {unrankedRows.map((row) => {
            const libraryLine = slice.scope !== "library" && libraryOnlyLines.get(getRowKey(row));
            return (
              <li key={getRowKey(row) + row.status}>
                <span class="chips">
                  <RowLink row={row} />
                  <Chip tone={HARMLESS_STATUSES.includes(row.status) ? "plain" : "bad"}>
                    {row.status}
                  </Chip>
                </span>
                <span>
                  {libraryLine && (
                    <strong>Library time {formatTime(libraryLine.total_ns)}. </strong>
                  )}
                  <span class="muted">
                    {describeCells(row.cells)}
                    {row.reason && ": "}
                  </span>
                  {row.reason}
                </span>
              </li>
            );
          })}
        </ul>
      </Card>
    )
  );
}
