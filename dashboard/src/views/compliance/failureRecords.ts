// The verdicts that pass the filters, as the list and its export show them.
import type { Column } from "../../components/columns.ts";
import { matchesSearch } from "../../components/controls.tsx";
import type { Case, Finding, Reader } from "../../data/compliance.ts";
import { index, loadPart } from "../../data/store.ts";
import { quoteShellArgument } from "../../format.ts";
import type { Route } from "../../route.ts";
import { CATALOG, CLAIMED, getAgreement, getLevel, getPart, matchesAgreement } from "./filters.ts";

/** One case, and the versions in which one row has the same verdict on it. */
export interface FailureRecord {
  reader: Reader;
  testCase: Case;
  finding: Finding;
  versions: string[];
  isInScore: boolean;
}

const casesByFormat = new Map<string, Map<string, Case>>();

function loadCases(format: string): Map<string, Case> {
  let cases = casesByFormat.get(format);
  if (cases === undefined) {
    const standard = index.compliance.standards.find((each) => each.format === format);
    cases = new Map((standard ? loadPart(standard.cases_part) : []).map((each) => [each.id, each]));
    casesByFormat.set(format, cases);
  }
  return cases;
}

export function formatComplyCommand(commandArguments: string[]): string {
  return ["./serbench comply", ...commandArguments.map(quoteShellArgument)].join(" ");
}

export function formatRerunCommand({ reader, testCase }: FailureRecord): string {
  // A report without source_arguments does not say where its suites were.
  const sources =
    reader.source_arguments ?? (testCase.source === CATALOG ? [] : ["--suite", "DIR"]);
  const row = ["--lang", reader.language, "--serializer", reader.serializer];
  return formatComplyCommand([...sources, ...row, "--case", testCase.id]);
}

export function formatSection({ section, section_title }: Case): string {
  return [section && `§ ${section}`, section_title].join(" ").trim();
}

/** The input as the list shows it: text, or hex with a space between bytes. */
export function formatInput({ input = "", input_encoding }: Case): string {
  return input_encoding === "hex" ? input.replace(/..(?!$)/g, "$& ") : input;
}

function listSearchTexts({ reader, testCase, finding, versions }: FailureRecord) {
  const { id, title, paragraph, source, input, expected } = testCase;
  const { outcome, requirement, part, observed } = finding;
  const rule = [id, title, paragraph, source, formatSection(testCase), requirement, part];
  const evidence = [input, formatInput(testCase), expected, observed, outcome];
  return [reader.serializer, ...rule, ...evidence, ...versions];
}

function selectRowRecords(reader: Reader, route: Route): FailureRecord[] {
  const cases = loadCases(reader.format);
  const showsFailures = route.get("kind") === "";
  const [agreement, level, part] = [getAgreement(route), getLevel(route), getPart(route)];
  const [version, source] = [route.get("version"), route.get("source")];
  const findings = loadPart(reader.findings_part).filter(
    (finding) =>
      finding.fails === showsFailures &&
      (!showsFailures || matchesAgreement(agreement, finding)) &&
      finding.requirement.startsWith(level) &&
      ["", finding.part].includes(part) &&
      (version === CLAIMED
        ? reader.claims.includes(finding.version)
        : ["", finding.version].includes(version)) &&
      ["", cases.get(finding.id)?.source].includes(source),
  );
  const groups = Map.groupBy(findings, ({ id, outcome }) => `${id} ${outcome}`);
  return [...groups.values()].flatMap((group) => {
    const claimed = group.find((each) => reader.claims.includes(each.version));
    const finding = claimed ?? group[0];
    const testCase = finding && cases.get(finding.id);
    if (!finding || !testCase) {
      return [];
    }
    const isMust = finding.requirement.startsWith("MUST");
    const isInScore = finding.fails && isMust && testCase.source === CATALOG && finding === claimed;
    return [{ reader, testCase, finding, versions: group.map((each) => each.version), isInScore }];
  });
}

/** Those that count in a score come first. */
export function selectFailureRecords(readers: Reader[], route: Route): FailureRecord[] {
  const query = route.get("q");
  return readers
    .flatMap((reader) => selectRowRecords(reader, route))
    .filter((record) => query === "" || matchesSearch(query, listSearchTexts(record)))
    .sort((one, other) => Number(other.isInScore) - Number(one.isInScore));
}

const EXPORTED_FIELDS: Record<string, Column<FailureRecord>["value"]> = {
  Library: ({ reader }) => reader.serializer,
  Language: ({ reader }) => reader.language,
  "Library version": ({ reader }) => reader.serializer_version,
  Standard: ({ reader }) => reader.format,
  "Spec versions": ({ versions }) => versions.join(" "),
  Source: ({ testCase }) => testCase.source,
  Case: ({ testCase }) => testCase.id,
  Title: ({ testCase }) => testCase.title,
  Level: ({ finding }) => finding.requirement,
  Part: ({ finding }) => finding.part,
  Outcome: ({ finding }) => finding.outcome,
  "In score": ({ isInScore }) => (isInScore ? "yes" : "no"),
  Rule: ({ testCase }) => testCase.paragraph,
  "Spec URL": ({ testCase }) => testCase.section_url,
  Input: ({ testCase }) => testCase.input,
  "Input encoding": ({ testCase }) => testCase.input_encoding,
  "Input bytes": ({ testCase }) => testCase.input_bytes,
  Expected: ({ testCase }) => testCase.expected,
  Observed: ({ finding }) => finding.observed,
  Rerun: formatRerunCommand,
};

export const FAILURE_COLUMNS: Column<FailureRecord>[] = Object.entries(EXPORTED_FIELDS).map(
  ([heading, value]) => ({ id: heading, heading, value }),
);
