// The filters of the compliance views, which are parameters of the address.
import type { Agreement, Finding, ScorePart } from "../../data/compliance.ts";
import type { Route } from "../../route.ts";

export const CATALOG = "catalog";

/** The value of `version` that stands for all versions that a library claims. */
export const CLAIMED = "claimed";

export const SCORE_PARTS: { value: ScorePart; label: string; verb: string; meaning: string }[] = [
  { value: "reading", label: "Reading", verb: "read", meaning: "valid input read correctly" },
  { value: "refusing", label: "Refusing", verb: "refuse", meaning: "invalid input refused" },
  { value: "writing", label: "Writing", verb: "write", meaning: "values written correctly" },
];

export const AGREEMENTS: { value: Agreement; label: string }[] = [
  { value: "all", label: "All" },
  { value: "disputed", label: "Libraries disagree" },
  { value: "alone", label: "Only this one fails" },
];

/** Each level includes its negation, such as MUST NOT. */
export const LEVELS = ["MUST", "SHOULD", "MAY"];

export function getAgreement(route: Route): Agreement {
  return AGREEMENTS.find(({ value }) => value === route.get("only"))?.value ?? "all";
}

/** Empty for all levels. */
export function getLevel(route: Route): string {
  return LEVELS.find((level) => level === route.get("level").toUpperCase()) ?? "";
}

/** Empty for all parts. */
export function getPart(route: Route): ScorePart | "" {
  return SCORE_PARTS.find(({ value }) => value === route.get("part"))?.value ?? "";
}

export function matchesAgreement(agreement: Agreement, finding: Finding): boolean {
  const disputed = finding.others_pass > 0;
  return { all: true, disputed, alone: disputed && finding.others_fail === 0 }[agreement];
}
