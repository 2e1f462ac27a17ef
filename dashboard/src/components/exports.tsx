// CSV and Markdown downloads of a list of items.
import { csvFormatRows } from "d3-dsv";
import { markdownTable } from "markdown-table";
import { type Column, formatValue, getFullHeading, type Value } from "./columns.ts";

/**
 * Names and values that hold for every item, such as the scope or the bandwidth. CSV repeats them
 * as columns, so that files can be concatenated; Markdown lists them below the table.
 */
export type ExportContext = [name: string, value: string | number][];

/** Prefixes an apostrophe to text that a spreadsheet would evaluate as a formula. */
function escapeFormula(value: Value): string {
  return typeof value === "string" ? value.replace(/^(?=[=+\-@\t\r'])/, "'") : String(value ?? "");
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\s+/g, " ");
}

function formatCsv<T>(columns: Column<T>[], items: T[], context: ExportContext): string {
  const header = [
    ...columns.map((column) => getFullHeading(column) + (column.unit ? ` (${column.unit})` : "")),
    ...context.map(([name]) => name),
  ];
  const records = items.map((item) => [
    ...columns.map((column) => column.value(item)),
    ...context.map(([, value]) => value),
  ]);
  return `${csvFormatRows([header, ...records].map((record) => record.map(escapeFormula)))}\n`;
}

function formatMarkdown<T>(columns: Column<T>[], items: T[], context: ExportContext): string {
  const records = items.map((item) => columns.map((column) => formatValue(column, item)));
  const table = markdownTable(
    [columns.map(getFullHeading), ...records].map((record) => record.map(escapeMarkdown)),
    { align: columns.map((column) => (column.format ? "r" : "l")) },
  );
  const list = context.map(([name, value]) => `- ${escapeMarkdown(`${name}: ${value}`)}\n`);
  return `${table}\n${list.length > 0 ? "\n" : ""}${list.join("")}`;
}

function downloadFile(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

interface Props<T> {
  /** The files are named serbench-NAME.csv and serbench-NAME.md. */
  name: string;
  columns: Column<T>[];
  items: T[];
  context?: ExportContext;
}

export function ExportButtons<T>({ name, columns, items, context = [] }: Props<T>) {
  const exportedColumns = columns.filter((column) => column.only !== "screen");
  const createHandler = (extension: string, format: typeof formatCsv) => () =>
    downloadFile(`serbench-${name}.${extension}`, format(exportedColumns, items, context));
  return (
    <span class="exports">
      Export
      <button type="button" onClick={createHandler("csv", formatCsv)}>
        CSV
      </button>
      <button type="button" onClick={createHandler("md", formatMarkdown)}>
        Markdown
      </button>
    </span>
  );
}
