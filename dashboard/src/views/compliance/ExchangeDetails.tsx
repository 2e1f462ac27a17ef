// The failures of one interop cell.
import { useEffect, useRef } from "preact/hooks";
import { Chip } from "../../components/chips.tsx";
import type { Column } from "../../components/columns.ts";
import { Command } from "../../components/controls.tsx";
import { ExportButtons } from "../../components/exports.tsx";
import { Terms } from "../../components/layout.tsx";
import type { Exchange, InteropFailure, PayloadExcerpt } from "../../data/compliance.ts";
import type { RowId } from "../../data/schema.ts";
import { getRowKey } from "../../data/store.ts";
import { formatCount } from "../../format.ts";
import { revealControls } from "./Findings.tsx";
import { formatComplyCommand } from "./failureRecords.ts";

export function summarizeExchange({ types, edge_values: edges, note }: Exchange): string {
  const counts = `${types.passed} of ${types.total} benchmark types and ${edges.passed} of ${edges.total} edge values arrived`;
  return note ? `${counts}; ${note}.` : `${counts}.`;
}

function Excerpt({ excerpt }: { excerpt: PayloadExcerpt }) {
  const { data, encoding, offset, payload_bytes } = excerpt;
  const isHex = encoding === "hex";
  const shownBytes = isHex ? data.length / 2 : new TextEncoder().encode(data).length;
  return (
    <>
      <pre>{isHex ? data.replace(/..(?!$)/g, "$& ") : revealControls(data)}</pre>
      <span class="note">
        {formatCount(payload_bytes, "byte")}
        {isHex && ", in hex"}
        {shownBytes < payload_bytes && `; ${shownBytes} are shown, from offset ${offset}`}
      </span>
    </>
  );
}

function FailureItem({ failure, rerun }: { failure: InteropFailure; rerun: string }) {
  const { id, kind, cause, field, observed, writer_bytes, reader_bytes } = failure;
  return (
    <li>
      <p class="chips">
        <strong>{id}</strong>
        <Chip>{kind === "type" ? "benchmark type" : "edge value"}</Chip>
      </p>
      <Terms
        terms={[
          ["Cause", cause ?? "This report does not record it. The command below finds it."],
          ["Field", field && <pre>{field === "$" ? "$ (the whole message)" : field}</pre>],
          ["Observed", <pre key="observed">{revealControls(observed)}</pre>],
          ["Writer's bytes", writer_bytes && <Excerpt excerpt={writer_bytes} />],
          ["Reader's own bytes", reader_bytes && <Excerpt excerpt={reader_bytes} />],
          ["Rerun", <Command key="rerun" text={rerun} />],
        ]}
      />
    </li>
  );
}

interface Props {
  title: string;
  exchange: Exchange;
  writer: RowId;
  reader: RowId;
}

export function ExchangeDetails({ title, exchange, writer, reader }: Props) {
  const heading = useRef<HTMLElement>(null);
  // A large matrix would otherwise hide the details that a click on it has opened.
  useEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), []);
  const pair = `${getRowKey(writer)},${getRowKey(reader)}`;
  const getRerun = ({ rerun, kind, id }: InteropFailure) =>
    rerun ??
    formatComplyCommand(["--interop", "--pair", pair, kind === "type" ? "--type" : "--case", id]);
  const exportedFields: Record<string, Column<InteropFailure>["value"]> = {
    Id: ({ id }) => id,
    Kind: ({ kind }) => kind,
    Field: ({ field }) => field,
    Cause: ({ cause }) => cause,
    Observed: ({ observed }) => observed,
    Bytes: ({ writer_bytes }) => writer_bytes?.data,
    "Bytes encoding": ({ writer_bytes }) => writer_bytes?.encoding,
    "Bytes offset": ({ writer_bytes }) => writer_bytes?.offset,
    Rerun: getRerun,
  };
  return (
    <div class="exchange" aria-live="polite">
      <header ref={heading}>
        <div>
          <h3>{title}</h3>
          <p class="note">{summarizeExchange(exchange)}</p>
        </div>
        {exchange.failures.length > 0 && (
          <ExportButtons
            name="interop-failures"
            columns={Object.entries(exportedFields).map(([id, value]) => ({
              id,
              heading: id,
              value,
            }))}
            items={exchange.failures}
            context={[
              ["Writer", getRowKey(writer)],
              ["Reader", getRowKey(reader)],
            ]}
          />
        )}
      </header>
      <ul class="findings">
        {exchange.failures.map((failure) => (
          <FailureItem key={failure.id} failure={failure} rerun={getRerun(failure)} />
        ))}
      </ul>
    </div>
  );
}
