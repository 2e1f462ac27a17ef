// What must be seen beside a row's time. A warning has a sign as well as a colour.
import type { ComponentChildren } from "preact";
import type { Row, RowId } from "../data/schema.ts";
import { findReader, getStandardName } from "../data/store.ts";
import type { Tone, Trait } from "../data/traits.ts";
import { getLanguageName } from "../format.ts";
import { useRoute } from "../route.ts";
import { formatScoreParts, listScoreParts } from "../views/compliance/scores.ts";

interface ChipProps {
  tone?: Tone;
  hint?: string;
  href?: string;
  children: ComponentChildren;
}

const SIGNS = { plain: "", accent: "", good: "✓\u00a0", caution: "!\u00a0", bad: "✕\u00a0" };

export function Chip({ tone = "plain", hint, href, children }: ChipProps) {
  const Tag = href ? "a" : "span";
  return (
    <Tag class={`chip ${tone}`} title={hint} href={href}>
      {SIGNS[tone]}
      {children}
    </Tag>
  );
}

export function RowLink({ row, children }: { row: RowId; children?: ComponentChildren }) {
  const href = useRoute().to(["row", row.language, row.serializer]);
  return (
    <a class="row-name" href={href}>
      {children ?? row.serializer}
    </a>
  );
}

export function LanguageChip({ row }: { row: RowId }) {
  return <Chip tone="accent">{getLanguageName(row.language)}</Chip>;
}

export function TraitChips({ traits }: { traits: Trait[] }) {
  return traits.map(({ label, tone, meaning, detail }) => (
    <Chip key={`${label} ${detail}`} tone={tone} hint={[meaning, detail].join("\n").trim()}>
      {label}
    </Chip>
  ));
}

export function ScoreChip({ row, otherwise }: { row: Row; otherwise?: ComponentChildren }) {
  const route = useRoute();
  const reader = findReader(row);
  const parts = reader ? listScoreParts(reader) : [];
  if (reader === undefined || parts.length === 0) {
    return otherwise;
  }
  const version = reader.serializer_version;
  const failed = parts.filter(({ tally }) => tally.passed < tally.total);
  // A parser that only accepts too much is lenient, which is less serious than a wrong value.
  const failureTone = failed.every(({ value }) => value === "refusing") ? "caution" : "bad";
  const counts = parts.map(({ meaning, tally }) => `${meaning}: ${tally.passed} of ${tally.total}`);
  return (
    <Chip
      tone={failed.length === 0 ? "good" : failureTone}
      hint={`MUST cases of ${getStandardName(row.standard)}. ${counts.join("; ")}`}
      href={route.to(["compliance", row.language, row.serializer])}
    >
      {formatScoreParts(reader)}
      {version !== row.facts.version && ` in ${version}`}
    </Chip>
  );
}
