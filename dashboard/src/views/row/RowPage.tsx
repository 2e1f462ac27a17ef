import { Chip, LanguageChip, ScoreChip, TraitChips } from "../../components/chips.tsx";
import { Filters } from "../../components/Filters.tsx";
import { TraitDefinitions } from "../../components/Key.tsx";
import { Card, Notice, Terms, WebLink } from "../../components/layout.tsx";
import { RunNotices } from "../../components/RunNotices.tsx";
import type { Observations, Row } from "../../data/schema.ts";
import { findResult, getRunGroup, resolveSelection } from "../../data/selection.ts";
import { findRow, getRowKey, getStandardName, index, removeDuplicates } from "../../data/store.ts";
import { describeAudit, listCodecTraits } from "../../data/traits.ts";
import { appendParameters } from "../../format.ts";
import { useRoute } from "../../route.ts";
import { AuditCard } from "./AuditCard.tsx";
import { listCellResults, ResultCard } from "./ResultCard.tsx";
import { SourceCard } from "./SourceCard.tsx";

function describeRejection(rejects: boolean | undefined): string {
  return rejects == null ? "not measured" : rejects ? "rejected" : "not rejected";
}

function FactsCard({ row, observed }: { row: Row; observed: Observations }) {
  const { facts } = row;
  const code = (text: string | undefined) => text && <code>{text}</code>;
  const reused = [facts.reuses_buffer && "the output buffer", facts.reuses_result && "the result"];
  const list = (texts: string[] | undefined) =>
    texts?.length ? texts.map((text) => <div key={text}>{text}</div>) : undefined;
  return (
    <Card title="Version and options">
      <Terms
        terms={[
          [
            "Library",
            <WebLink key="library" url={row.url}>
              {row.library}
            </WebLink>,
          ],
          ["Version", facts.version],
          ["Claims", facts.claims?.join(", ")],
          ["Writer", code(facts.writer)],
          ["Reader", code(facts.reader)],
          ["Options", list(facts.options) ?? (facts.version && "its defaults")],
          ["Reuses", reused.filter(Boolean).join(" and ")],
          ["Invalid UTF-8", describeRejection(observed.validates_utf8)],
          ["Truncated input", describeRejection(observed.rejects_truncated)],
          ["StreamMode", facts.stream_mode],
          ["Exceptions", list(facts.exceptions?.map(({ kind, reason }) => `${kind}: ${reason}`))],
          ["Extra flags", code(row.flags)],
          ["Built by", row.prebuilt ? "its packager, with the packager's flags" : "this run"],
        ]}
      />
    </Card>
  );
}

export function RowPage() {
  const route = useRoute();
  const [, language = "", ...name] = route.path;
  const id = { language, serializer: name.join("/") };
  const runGroup = [getRunGroup(route), ...index.run_groups].find(
    (each) => each && findRow(each, id),
  );
  const row = runGroup && findRow(runGroup, id);
  if (row === undefined) {
    return <Notice>This file has no row named {getRowKey(id)}.</Notice>;
  }
  const selection = resolveSelection(route, { language, runGroup });
  const { line } = findResult(selection.slice, row);
  const traits = [...listCodecTraits(row, line), describeAudit(row, line?.observed)];
  const types = removeDuplicates(
    listCellResults({ row, selection }).map(({ cell }) =>
      appendParameters(cell.type, cell.parameters),
    ),
  );
  const comparedRows = removeDuplicates([getRowKey(row), ...route.all("row")]);
  return (
    <>
      <header class="title">
        <h2>{row.serializer}</h2>
        <span class="chips">
          <LanguageChip row={row} />
          <Chip tone="accent">{getStandardName(row.standard)}</Chip>
          <TraitChips traits={traits} />
          <ScoreChip row={row} />
        </span>
        <a href={route.to(["compare"], { row: comparedRows })}>Compare across types</a>
      </header>
      <Filters selection={selection} filters={["run", "type", "params", "n", "scope"]} />
      <RunNotices selection={selection} />
      <ResultCard row={row} selection={selection} />
      <Card title="Key to the chips">
        <TraitDefinitions traits={traits} />
      </Card>
      <div class="columns">
        <FactsCard row={row} observed={line?.observed ?? row.observed} />
        <AuditCard row={row} types={types} />
      </div>
      <SourceCard row={row} />
    </>
  );
}
