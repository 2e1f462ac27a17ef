import { Chip, LanguageChip } from "../../components/chips.tsx";
import { Command, Segments, Select, TextInput } from "../../components/controls.tsx";
import { ExportButtons } from "../../components/exports.tsx";
import { Card, Notice, Terms, WebLink } from "../../components/layout.tsx";
import { usePage } from "../../components/Table.tsx";
import type { Case, Reader } from "../../data/compliance.ts";
import { getRowKey, getStandardName } from "../../data/store.ts";
import { formatCount } from "../../format.ts";
import { useRoute } from "../../route.ts";
import {
  FAILURE_COLUMNS,
  type FailureRecord,
  formatInput,
  formatRerunCommand,
  formatSection,
  selectFailureRecords,
} from "./failureRecords.ts";
import { CLAIMED, getAgreement, getLevel, getPart, LEVELS, SCORE_PARTS } from "./filters.ts";

const FIRST_PAGE = 20;
const KINDS = [
  { value: "", label: "Failures" },
  { value: "unscored", label: "Not scored" },
];

/** Replaces control characters with their pictures, such as ␀. */
export function revealControls(text: string): string {
  const toPicture = (control: string) => String.fromCharCode(0x2400 + control.charCodeAt(0));
  return text.replace(/[^\n -\u{10ffff}]/gu, toPicture);
}

function Input({ testCase }: { testCase: Case }) {
  const { input = "", input_encoding, input_bytes = 0 } = testCase;
  const isHex = input_encoding === "hex";
  const shownBytes = isHex ? input.length / 2 : new TextEncoder().encode(input).length;
  return (
    <>
      <pre>{revealControls(formatInput(testCase))}</pre>
      <span class="note">
        {formatCount(input_bytes, "byte")}
        {isHex && ", in hex"}
        {shownBytes < input_bytes && `; the first ${shownBytes} are shown`}
      </span>
    </>
  );
}

function FailureItem({ record, showsRow }: { record: FailureRecord; showsRow: boolean }) {
  const { reader, testCase, finding, versions, isInScore } = record;
  const rowAddress = useRoute().to(["compliance", reader.language, reader.serializer]);
  const rivalCount = finding.others_pass + finding.others_fail;
  return (
    <li>
      <h3>{testCase.title || testCase.id}</h3>
      <p class="chips">
        {showsRow && (
          <>
            <a class="row-name" href={rowAddress}>
              {reader.serializer}
            </a>
            <LanguageChip row={reader} />
          </>
        )}
        <Chip tone={finding.fails ? "bad" : "plain"}>{finding.outcome.replaceAll("_", " ")}</Chip>
        <Chip tone="accent">{finding.requirement}</Chip>
        {versions.map((version) => (
          <Chip key={version}>{version}</Chip>
        ))}
        <span class="note">
          {isInScore ? `Counts in the ${finding.part} score.` : "Not in the score."}
          {rivalCount > 0 && ` Other libraries: ${finding.others_pass} of ${rivalCount} pass.`}
        </span>
      </p>
      <Terms
        terms={[
          [
            "Rule",
            <>
              {testCase.paragraph}{" "}
              <WebLink url={testCase.section_url}>
                {formatSection(testCase) || testCase.source}
              </WebLink>
            </>,
          ],
          ["Input", testCase.input !== undefined && <Input key="input" testCase={testCase} />],
          ["Expected", <pre key="expected">{revealControls(testCase.expected)}</pre>],
          ["Observed", <pre key="observed">{revealControls(finding.observed)}</pre>],
          ["Rerun", <Command key="rerun" text={formatRerunCommand(record)} />],
        ]}
      />
    </li>
  );
}

export function FailureControls() {
  const route = useRoute();
  const all = { value: "", label: "All" };
  return (
    <>
      <Select
        label="Level"
        value={getLevel(route)}
        options={[all, ...LEVELS.map((level) => ({ value: level, label: level }))]}
        onChange={(level) => route.set({ level })}
      />
      <Select
        label="Part"
        value={getPart(route)}
        options={[all, ...SCORE_PARTS]}
        onChange={(part) => route.set({ part })}
      />
      <Segments
        label="Show"
        value={route.get("kind")}
        options={KINDS}
        onChange={(kind) => route.set({ kind })}
      />
      <TextInput label="Search" name="q" placeholder="Any text of a failure" />
    </>
  );
}

/** Explains why a filter that compares libraries has nothing to show for some of `readers`. */
function NoRivalNotice({ readers }: { readers: Reader[] }) {
  const route = useRoute();
  const [version, source] = [route.get("version").replace(CLAIMED, ""), route.get("source")];
  const withoutRival = readers.filter((reader) => {
    const cells = reader.cells.filter(
      (cell) => ["", cell.version].includes(version) && ["", cell.source].includes(source),
    );
    return cells.length > 0 && !cells.some((cell) => cell.has_rival);
  });
  const names = withoutRival.map((row) => `${row.serializer} (${getStandardName(row.format)})`);
  return (
    getAgreement(route) !== "all" &&
    names.length > 0 && (
      <Notice>
        No rival: no other library in this report has a verdict on the cases of {names.join(", ")},
        so this filter has nothing to compare.{" "}
        <a href={route.with({ only: "" })}>Show all failures</a>
      </Notice>
    )
  );
}

function describeRow({ serializer_version, claims, options }: Reader): string {
  return `Version ${serializer_version}. Claims: ${claims.join(", ") || "none"}. Options: ${options.join("; ") || "its defaults"}.`;
}

/** The failures of one row, or of several in one list. */
export function Findings({ readers, row }: { readers: Reader[]; row?: Reader }) {
  const route = useRoute();
  const records = selectFailureRecords(readers, route);
  const [page, more] = usePage(records, FIRST_PAGE);
  if (row && row.status !== "ok") {
    return (
      <Notice>
        {row.serializer} was not checked ({row.status}): {row.reason}
      </Notice>
    );
  }
  const version = route.get("version");
  const noun = route.get("kind") ? "unscored case" : "failure";
  const isComparing = getAgreement(route) !== "all" && !route.get("kind");
  const hasRival = readers.some((reader) => reader.cells.some((cell) => cell.has_rival));
  const count = isComparing && !hasRival ? "no rival" : formatCount(records.length, noun);
  const scope = version && ` in ${version === CLAIMED ? "the claimed versions" : version}`;
  const scoredCount = records.filter((record) => record.isInScore).length;
  return (
    <Card
      title={`${row ? row.serializer : formatCount(readers.length, "row")}: ${count}${scope}`}
      about={`${records.length > 0 ? `In the score: ${scoredCount}. ` : ""}${row ? describeRow(row) : ""}`}
      aside={
        <div class="failure-actions">
          {version && <a href={route.with({ version: "", source: "" })}>All versions</a>}
          {records.length > 0 && (
            <ExportButtons name="compliance-failures" columns={FAILURE_COLUMNS} items={records} />
          )}
        </div>
      }
    >
      <NoRivalNotice readers={readers} />
      <ul class="findings">
        {page.map((record) => (
          <FailureItem
            key={`${getRowKey(record.reader)} ${record.testCase.id} ${record.finding.outcome}`}
            record={record}
            showsRow={!row}
          />
        ))}
      </ul>
      {more}
    </Card>
  );
}
