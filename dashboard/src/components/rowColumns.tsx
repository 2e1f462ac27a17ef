// Columns that several tables share.
import type { Row, RowId } from "../data/schema.ts";
import { ALL, LIBRARY, type Selection } from "../data/selection.ts";
import { findRow, getStandardName } from "../data/store.ts";
import { formatTraits, listEssentialTraits, listTraits, type Measured } from "../data/traits.ts";
import { formatTime } from "../format.ts";
import { describeScope } from "../views/captions.ts";
import { LanguageChip, RowLink, TraitChips } from "./chips.tsx";
import { type Column, TIME } from "./columns.ts";

interface RowItem {
  line: RowId & Measured;
  /** For a row that the selected runs may lack. */
  row?: Row;
}

/** What an export needs to identify a row and the conditions of its time. */
export function createExportColumns<T extends RowItem>({ runGroup }: Selection): Column<T>[] {
  const getRow = ({ line, row }: T) => row ?? findRow(runGroup, line);
  const getFacts = (item: T) => getRow(item)?.facts;
  const listExceptions = (item: T) =>
    getFacts(item)
      ?.exceptions?.map(({ kind }) => kind)
      .join("; ");
  const listNotes = (item: T) => formatTraits(listTraits(getRow(item), item.line));
  const columns: Column<T>[] = [
    { id: "language", heading: "Language", value: ({ line }) => line.language },
    { id: "version", heading: "Version", value: (item) => getFacts(item)?.version },
    { id: "message", heading: "Message", value: (item) => getFacts(item)?.message },
    { id: "exceptions", heading: "Exceptions", value: listExceptions },
    { id: "notes", heading: "Notes", value: listNotes },
  ];
  return columns.map((column) => ({ ...column, only: "export" }));
}

export function createNameColumn<T extends RowItem>(selection: Selection): Column<T> {
  const getTraits = ({ line, row }: T) =>
    listEssentialTraits(row ?? findRow(selection.runGroup, line), line);
  return {
    id: "name",
    heading: "Serializer",
    value: ({ line }) => line.serializer,
    traits: getTraits,
    show: (item) => (
      <span class="chips">
        <RowLink row={item.line} />
        {selection.language === ALL && <LanguageChip row={item.line} />}
        <TraitChips traits={getTraits(item)} />
      </span>
    ),
  };
}

export function createStandardColumn<T extends { line: { standard: string } }>(): Column<T> {
  return {
    id: "standard",
    heading: "Standard",
    value: ({ line }) => getStandardName(line.standard),
  };
}

/** The scope that the selection does not rank by. */
export function getOtherScope({ slice }: Selection): string {
  return slice.scope === LIBRARY ? "end-to-end" : LIBRARY;
}

/** A second line below a total, where a table has no room for a column of its own. */
export function OtherScopeTime({ scope, ns }: { scope: string; ns: number | null | undefined }) {
  return ns != null && <small class="other-scope">{` ${scope} ${formatTime(ns)}`}</small>;
}

export function createOtherScopeColumn<T extends { line: { other_scope_ns?: number | null } }>(
  selection: Selection,
): Column<T> {
  const scope = getOtherScope(selection);
  return {
    id: "other",
    heading: scope === LIBRARY ? "Library time" : "End-to-end time",
    hint: `The total in the other scope. ${describeScope(scope, selection.language)}`,
    value: ({ line }) => line.other_scope_ns,
    ...TIME,
  };
}
