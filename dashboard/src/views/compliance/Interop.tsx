import type { Column } from "../../components/columns.ts";
import { Command } from "../../components/controls.tsx";
import { Card } from "../../components/layout.tsx";
import { Table } from "../../components/Table.tsx";
import type { Compliance, Exchange, Tally } from "../../data/compliance.ts";
import { getRowKey, getStandardName, index, loadPart, removeDuplicates } from "../../data/store.ts";
import { useRoute } from "../../route.ts";
import { ExchangeDetails, summarizeExchange } from "./ExchangeDetails.tsx";
import { getHeatLevel, Heat } from "./HeatMap.tsx";

/** A matrix with more rows has narrow columns, so that it fits a laptop's screen. */
const MAX_WIDE_COLUMNS = 10;

function sumTallies({ types, edge_values }: Exchange): Tally {
  return { passed: types.passed + edge_values.passed, total: types.total + edge_values.total };
}

/** Such a failure affects ordinary data, so its cell has the darkest shade. */
function hasTypeFailure({ types }: Exchange): boolean {
  return types.passed < types.total;
}

function formatExchange(exchange: Exchange, isCompact: boolean): string {
  const { passed, total } = sumTallies(exchange);
  if (total === 0) {
    return "–";
  }
  if (passed === total) {
    return isCompact ? "✓" : `✓\u00a0${passed}/${total}`;
  }
  const typeMark = hasTypeFailure(exchange) ? "!" : "";
  return typeMark + (isCompact ? total - passed : `${passed}/${total}`);
}

function MatrixCard({ entry }: { entry: Compliance["interop"][number] }) {
  const route = useRoute();
  const { rows, cells } = loadPart(entry.part);
  const isCompact = rows.length > MAX_WIDE_COLUMNS;
  const hasManyLanguages = removeDuplicates(rows.map((row) => row.language)).length > 1;
  const names = rows.map((row) => (hasManyLanguages ? getRowKey(row) : row.serializer));
  const getPairId = ({ writer, reader }: Exchange) =>
    [entry.encoding, names[writer], names[reader]].join(",");
  const selected = cells.find((cell) => getPairId(cell) === route.get("pair"));
  const cellsByIndices = new Map(cells.map((cell) => [`${cell.writer} ${cell.reader}`, cell]));
  const createReaderColumn = (heading: string, reader: number): Column<number> => ({
    id: "exchange",
    heading,
    group: "Read by",
    value: (writer) => {
      const cell = cellsByIndices.get(`${writer} ${reader}`);
      return cell && `${sumTallies(cell).passed} of ${sumTallies(cell).total}`;
    },
    show: (writer) => {
      const cell = cellsByIndices.get(`${writer} ${reader}`);
      return (
        cell && (
          <Heat
            level={getHeatLevel(hasTypeFailure(cell) ? { passed: 0, total: 1 } : sumTallies(cell))}
            href={route.with({ pair: getPairId(cell) })}
            hint={`${names[writer]} to ${heading}: ${summarizeExchange(cell)}`}
            isCurrent={cell === selected}
            isNeutral={sumTallies(cell).total === 0}
          >
            {formatExchange(cell, isCompact)}
          </Heat>
        )
      );
    },
  });
  const name = getStandardName(entry.format);
  const title = entry.encoding === entry.format ? name : `${name}, ${entry.encoding}`;
  const writer = selected && rows[selected.writer];
  const reader = selected && rows[selected.reader];
  return (
    <Card title={title} about={isCompact && "In this large matrix, a number counts the failures."}>
      <div class={isCompact ? "matrix compact" : "matrix"}>
        <Table
          name="interop"
          columns={[
            { id: "name", heading: "Written by", value: (rowIndex) => names[rowIndex] },
            ...names.map(createReaderColumn),
          ]}
          items={[...names.keys()]}
          exportContext={[["Encoding", title]]}
        />
      </div>
      {writer && reader && (
        <ExchangeDetails
          key={getPairId(selected)}
          title={`${names[selected.writer]} writes, ${names[selected.reader]} reads`}
          exchange={selected}
          writer={writer}
          reader={reader}
        />
      )}
    </Card>
  );
}

export function Interop({ format }: { format: string }) {
  const entries = index.compliance.interop.filter((entry) => ["", entry.format].includes(format));
  if (entries.length === 0) {
    return (
      <Card
        title="No interop matrix"
        about="It shows whether each library reads what the others write. To make one:"
      >
        <Command text="./serbench comply --interop && ./serbench report --html dashboard.html" />
      </Card>
    );
  }
  const countRows = (entry: (typeof entries)[number]) => loadPart(entry.part).rows.length;
  return (
    <>
      <p class="note">
        A cell counts the benchmark types and edge values that arrive unchanged; ! means that a
        benchmark type does not. Open a cell for the cause of each failure.
      </p>
      <div class="heat-maps">
        {entries
          .sort((one, other) => countRows(other) - countRows(one))
          .map((entry) => (
            <MatrixCard key={entry.part} entry={entry} />
          ))}
      </div>
    </>
  );
}
