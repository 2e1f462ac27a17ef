// A table's columns, which serve the screen, sorting and both exports.
import type { ComponentChildren } from "preact";
import type { Trait } from "../data/traits.ts";
import { formatSize, formatTime } from "../format.ts";

export type Value = string | number | null | undefined;

export interface Column<T> {
  id: string;
  heading: string;
  /** A heading over neighbouring columns. */
  group?: string;
  /** Explains the column in the table's key. */
  hint?: string;
  /** The chips that it shows for an item, which the key explains too. */
  traits?: (item: T) => Trait[];
  value: (item: T) => Value;
  /** Makes it a column of numbers. CSV has them unformatted, in `unit`. */
  format?: (value: number) => string;
  unit?: string;
  /** What the screen shows, if more than the value. */
  show?: (item: T) => ComponentChildren;
  only?: "screen" | "export";
}

export const TIME = { format: formatTime, unit: "ns" };
export const SIZE = { format: formatSize, unit: "bytes" };

export function formatValue<T>(column: Column<T>, item: T): string {
  const value = column.value(item) ?? "";
  return typeof value === "number" && column.format ? column.format(value) : String(value);
}

export function getFullHeading<T>(column: Column<T>): string {
  return column.group ? `${column.group} ${column.heading}` : column.heading;
}

/** Items without a value come last in either direction. */
export function sortItems<T>(items: T[], column: Column<T>, direction: 1 | -1): T[] {
  const collator = new Intl.Collator("en", { numeric: true });
  const compare = (one: Value, other: Value) => {
    if (one == null || other == null) {
      return Number(one == null) - Number(other == null);
    }
    const numbers = typeof one === "number" && typeof other === "number";
    return direction * (numbers ? one - other : collator.compare(String(one), String(other)));
  };
  return items.toSorted((one, other) => compare(column.value(one), column.value(other)));
}
