import { Chip } from "../../components/chips.tsx";
import { Card, Notice } from "../../components/layout.tsx";
import type { Audit, Row } from "../../data/schema.ts";
import { loadPart } from "../../data/store.ts";

const TONES = { passed: "good", failed: "bad", "not checked": "plain" } as const;
const WORST_FIRST = ["failed", "not checked", "passed"];

/** For each check, its worst verdict on any of the types, with that type's evidence. */
function listWorstVerdicts(audits: Audit[]) {
  const results = audits.flatMap(({ type, checks }) => checks.map((check) => ({ ...check, type })));
  return [...Map.groupBy(results, ({ check }) => check).values()].flatMap((group) =>
    group
      .toSorted(
        (one, other) => WORST_FIRST.indexOf(one.verdict) - WORST_FIRST.indexOf(other.verdict),
      )
      .slice(0, 1),
  );
}

export function AuditCard({ row, types }: { row: Row; types: string[] }) {
  const audits = loadPart(row.audit_part).filter(({ type }) => types.includes(type));
  const failedElsewhere = row.audit.failed_on.filter((type) => !types.includes(type));
  const auditedTypes = audits.map(({ type }) => type).join(", ");
  const hasSeveralTypes = audits.length > 1;
  return (
    <Card
      title="Audit"
      about={
        auditedTypes &&
        `Checks of the timing contract on ${auditedTypes}.${hasSeveralTypes ? " Each shows its worst verdict." : ""}`
      }
    >
      {failedElsewhere.length > 0 && (
        <Notice>It is lossy or in breach on {failedElsewhere.join(", ")}.</Notice>
      )}
      {audits.length > 0 ? (
        <ul class="checks">
          {listWorstVerdicts(audits).map(({ check, verdict, evidence, type }) => (
            <li key={check}>
              <strong>{check}</strong>
              <Chip
                tone={
                  verdict === "not checked" && row.observed.unchecked_checks?.includes(check)
                    ? "caution"
                    : TONES[verdict]
                }
              >
                {verdict}
              </Chip>
              <span>
                {hasSeveralTypes && `${type}: `}
                {evidence}
              </span>
            </li>
          ))}
        </ul>
      ) : (
        <p class="empty">It was not audited on {types.join(", ")}.</p>
      )}
    </Card>
  );
}
