import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trait } from "../data/traits.ts";
import { formatNumber } from "../format.ts";
import { useRoute } from "../route.ts";
import { type Column, formatValue, getFullHeading, sortItems } from "./columns.ts";
import { ExportButtons, type ExportContext } from "./exports.tsx";
import { Key } from "./Key.tsx";

const FIRST_PAGE = 50;
const NEXT_PAGE = 500;

interface Props<T> {
  /** Names its exported files and its style. */
  name: string;
  columns: Column<T>[];
  items: T[];
  sortable?: boolean;
  itemClass?: (item: T) => string;
  /** Stands beside the export buttons. */
  note?: ComponentChildren;
  exportContext?: ExportContext;
  /** Chips outside the table that its key explains too. */
  extraTraits?: Trait[];
}

/** The first of a long list, and a button for more. How many are on show is in the address. */
export function usePage<T>(items: T[], first = FIRST_PAGE): [T[], ComponentChildren] {
  const route = useRoute();
  const count = Math.max(first, Number(route.get("show")) || 0);
  const left = items.length - count;
  const more = left > 0 && (
    <button type="button" onClick={() => route.replace({ show: String(count + NEXT_PAGE) })}>
      {left > NEXT_PAGE ? `Show more of ${formatNumber(items.length)}` : `Show all ${items.length}`}
    </button>
  );
  return [items.slice(0, count), more];
}

function getColumnClass<T>(column: Column<T>, index: number, columns: Column<T>[]): string {
  const opensGroup = index > 0 && column.group !== columns[index - 1]?.group;
  return `is-${column.id}${column.format ? " number" : ""}${opensGroup ? " opens" : ""}`;
}

function Groups<T>({ columns }: { columns: Column<T>[] }) {
  const starts = columns.flatMap((column, index) =>
    index === 0 || column.group !== columns[index - 1]?.group ? [index] : [],
  );
  return (
    <tr class="groups">
      {starts.map((start, index) => {
        const span = (starts[index + 1] ?? columns.length) - start;
        const group = columns[start]?.group;
        return group ? (
          <th key={start} colSpan={span} scope="colgroup" class="opens">
            {group}
          </th>
        ) : (
          <td key={start} colSpan={span} />
        );
      })}
    </tr>
  );
}

/** Says so when its content is wider than the screen, since a phone hides scroll bars. */
function HorizontalScroll({ children }: { children: ComponentChildren }) {
  const container = useRef<HTMLDivElement>(null);
  const hint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const updateHint = () => {
      if (container.current && hint.current) {
        hint.current.hidden = container.current.scrollWidth <= container.current.clientWidth;
      }
    };
    updateHint();
    addEventListener("resize", updateHint);
    return () => removeEventListener("resize", updateHint);
  });
  return (
    <div>
      <p class="note scroll-hint" ref={hint}>
        Scroll sideways for more columns →
      </p>
      <div class="scroll" ref={container}>
        {children}
      </div>
    </div>
  );
}

export function Table<T>(props: Props<T>) {
  const {
    name,
    columns,
    items,
    sortable,
    itemClass,
    note,
    exportContext,
    extraTraits = [],
  } = props;
  const route = useRoute();
  const sort = sortable ? route.get("sort") : "";
  const descending = sort.startsWith("-");
  const sortedBy = columns.find((column) => column.id === sort.replace(/^-/, ""));
  const ordered = sortedBy ? sortItems(items, sortedBy, descending ? -1 : 1) : items;
  const [page, more] = usePage(ordered);
  const shown = columns.filter((column) => column.only !== "export");
  const classes = shown.map(getColumnClass);
  const order = descending ? "descending" : "ascending";
  const sortBy = ({ id }: Column<T>) => route.set({ sort: sort === id ? `-${id}` : id });
  if (items.length === 0) {
    return <p class="empty">Nothing matches these filters.</p>;
  }
  const traits = page.flatMap((item) => shown.flatMap((column) => column.traits?.(item) ?? []));
  return (
    <>
      <Key name={name} columns={shown} traits={[...traits, ...extraTraits]} />
      <HorizontalScroll>
        <table class={name}>
          <thead>
            {shown.some((column) => column.group) && <Groups columns={shown} />}
            <tr>
              {shown.map((column, index) => (
                <th
                  key={index}
                  scope="col"
                  class={classes[index]}
                  title={column.hint}
                  aria-sort={column === sortedBy ? order : undefined}
                >
                  {sortable ? (
                    <button type="button" onClick={() => sortBy(column)}>
                      {column.heading}
                    </button>
                  ) : (
                    column.heading
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.map((item) => (
              <tr class={itemClass?.(item)}>
                {shown.map((column, index) => (
                  <td key={index} class={classes[index]} data-label={getFullHeading(column)}>
                    {column.show ? column.show(item) : formatValue(column, item) || "–"}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </HorizontalScroll>
      <div class="table-foot">
        {more}
        <p class="note">{note}</p>
        <ExportButtons name={name} columns={columns} items={ordered} context={exportContext} />
      </div>
    </>
  );
}
