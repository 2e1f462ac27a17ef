// What must be known beside a row's time. Chips, the key and the exports all use this list.
import { getTerms } from "./languages.ts";
import type { Line, Observations, Row } from "./schema.ts";

export type Tone = "plain" | "good" | "caution" | "bad" | "accent";

export interface Trait {
  label: string;
  tone: Tone;
  /** The same for every row of a language that has the label. */
  meaning: string;
  /** What is particular to this row. */
  detail?: string;
  /** The row that `detail` is about. */
  serializer?: string;
  /** Dense tables show only essential traits. Every warning is one. */
  isEssential: boolean;
}

/** What a row showed in the cells of one view. Without it, traits cover the whole run. */
export type Measured = Partial<Pick<Line, "observed" | "io">>;

function createFact(label: string, meaning: string, detail?: string): Trait {
  return { label, tone: "plain", meaning, detail, isEssential: false };
}

function createWarning(label: string, meaning: string, detail?: string): Trait {
  return { label, tone: "caution", meaning, detail, isEssential: true };
}

function describeMessage({ language, facts: { message } }: Row): Trait | undefined {
  const terms = getTerms(language);
  const meanings = new Map([
    ["struct", `writes and reads ${terms.struct}`],
    ["DOM", `writes and reads ${terms.DOM}`],
    ["generated", "writes and reads types generated from a schema"],
    ["in-place", "reads each field directly from the encoded bytes"],
  ]);
  const meaning = meanings.get(message ?? "") ?? "writes and reads this kind of message";
  return message ? createFact(message, `For the library time, it ${meaning}.`) : undefined;
}

const BASELINE: Trait = {
  ...createFact("baseline", "A minimal codec of serbench's own. It is not a library."),
  isEssential: true,
};
const REUSED_RESULT = createFact("reused result", "Each read reuses the previous result's memory.");
const FRESH_RESULT = createFact("fresh result", "Each read creates a new result.");
const BORROWS: Trait = {
  ...createFact("borrows", "The result refers to the input bytes instead of copying them."),
  isEssential: true,
};
const PREBUILT = createFact("prebuilt", "Compiled by its packager, not with this run's flags.");
const CHECKS_UTF8 = createFact("checks UTF-8", "Reading rejected invalid UTF-8, which takes time.");
const NO_UTF8_CHECK = createWarning(
  "no UTF-8 check",
  "Reading accepted invalid UTF-8, so it may do less work than rows that check.",
);
const ACCEPTS_TRUNCATED = createWarning(
  "accepts truncated",
  "Reading did not reject a payload whose end was cut off.",
);
const NO_VALIDATION = createWarning(
  "no validation",
  "It declares that it does not validate its input. Use it on trusted data only.",
);
const UNSETTLED = createWarning(
  "warm-up cut off",
  "Its times were still falling when warm-up reached its time limit.",
);

const IO_MEANINGS = new Map([
  ["bytes", "Timed through its API for byte buffers."],
  ["stream", "Timed through its API for streams."],
  ["avg", "The mean of the times of its bytes API and its stream API."],
  ["mixed", "The bytes API in some cells, and the stream API or the mean of both in others."],
  ["native", "The library itself writes to and reads from the stream."],
  ["text_on_stream", "A text writer and a text reader wrap the stream."],
  ["adapted", "The library needs a whole buffer, which is copied to and from the stream."],
]);

/** The I/O mode, and the row's StreamMode if a stream was timed. */
export function listIoTraits(row: Row, io: string): Trait[] {
  const labels = io === "bytes" || !row.facts.stream_mode ? [io] : [io, row.facts.stream_mode];
  return labels.map((label) => ({
    label,
    tone: "accent",
    meaning: IO_MEANINGS.get(label) ?? "",
    isEssential: true,
  }));
}

export function describeAudit(row: Row, observed: Observations = row.observed): Trait {
  const { audit, serializer } = row;
  if (audit.failed_on.length > 0) {
    const meaning = "It lost data or broke the timing contract, and is not ranked where it did.";
    return {
      ...createWarning("audit", meaning, audit.failed_on.join(", ")),
      tone: "bad",
      serializer,
    };
  }
  if (audit.types === 0) {
    return createWarning("not audited", "The audit of the timing contract did not run.");
  }
  const uncheckedChecks = observed.unchecked_checks ?? [];
  if (uncheckedChecks.length > 0) {
    const meaning = "An audit check applies to it but could not run. No other check failed.";
    return {
      ...createWarning("audit: not checked", meaning, uncheckedChecks.join(", ")),
      serializer,
    };
  }
  return { ...createFact("audit", "No check of the timing contract failed."), tone: "good" };
}

/** Without the audit, which the ranking shows in a column of its own. */
export function listCodecTraits(row: Row, measured: Measured = {}): Trait[] {
  const { facts } = row;
  const { observed = row.observed, io = "bytes" } = measured;
  const fallbackEncodings = observed.fallback_encodings ?? [];
  const traits = [
    row.baseline && BASELINE,
    describeMessage(row),
    facts.reuses_result !== undefined && (facts.reuses_result ? REUSED_RESULT : FRESH_RESULT),
    facts.borrows_input && BORROWS,
    row.prebuilt && PREBUILT,
    row.source && createFact("checkout", "Built from a source checkout.", row.source),
    fallbackEncodings.length > 0 &&
      createFact(
        "fallback encoding",
        "The format lacks a field's type, and stores it in another form.",
        fallbackEncodings.join("; "),
      ),
    observed.validates_utf8 != null && (observed.validates_utf8 ? CHECKS_UTF8 : NO_UTF8_CHECK),
    observed.rejects_truncated === false && ACCEPTS_TRUNCATED,
    facts.validates_input === false && NO_VALIDATION,
    observed.unsettled && UNSETTLED,
    ...(facts.exceptions ?? []).map(({ kind, reason }) =>
      createWarning(
        kind === "other" ? "exception" : kind,
        "A declared exception to the timing contract.",
        reason,
      ),
    ),
    ...(io === "bytes" ? [] : listIoTraits(row, io)),
  ];
  return traits
    .filter((trait) => typeof trait === "object")
    .map((trait) => ({ ...trait, serializer: row.serializer }));
}

/** With the audit, unless it passed. */
export function listTraits(row: Row | undefined, measured: Measured = {}): Trait[] {
  if (row === undefined) {
    return [];
  }
  const audit = describeAudit(row, measured.observed);
  return [...listCodecTraits(row, measured), ...(audit.tone === "good" ? [] : [audit])];
}

export function listEssentialTraits(row: Row | undefined, measured?: Measured): Trait[] {
  return listTraits(row, measured).filter((trait) => trait.isEssential);
}

/** For exports, which have no colours and no key. */
export function formatTraits(traits: Trait[]): string {
  return traits
    .map(({ label, tone, detail }) => {
      const text = tone === "bad" ? `${label} failed` : label;
      return detail ? `${text} (${detail})` : text;
    })
    .join("; ");
}
