import { Command, Controls, Segments, Select } from "../../components/controls.tsx";
import { Card, Notice } from "../../components/layout.tsx";
import type { Reader } from "../../data/compliance.ts";
import { getRowKey, index, removeDuplicates } from "../../data/store.ts";
import { getLanguageName } from "../../format.ts";
import { useRoute } from "../../route.ts";
import { FailureControls, Findings } from "./Findings.tsx";
import { AGREEMENTS, getAgreement } from "./filters.ts";
import { HeatLegend, HeatMap } from "./HeatMap.tsx";
import { Interop } from "./Interop.tsx";

const { compliance } = index;

/** By the second segment of the address, which is a language's id for the first view. */
const SUBVIEWS = { "": "Scores", failures: "Failures", interop: "Interop" };
type Subview = keyof typeof SUBVIEWS;

/** A name in a link may be a row's or its library's, in any letter case. */
function findReaders(language: string, name: string): Reader[] {
  const same = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();
  const languageRows = compliance.rows.filter((row) => same(row.language, language));
  const exact = languageRows.filter((row) => same(row.serializer, name));
  return exact.length > 0 ? exact : languageRows.filter((row) => same(row.library, name));
}

function AgreementControl() {
  const route = useRoute();
  const choose = (value: string) => route.set({ only: value === "all" ? "" : value });
  return (
    <Segments label="Failures" value={getAgreement(route)} options={AGREEMENTS} onChange={choose} />
  );
}

function Library({ language, name }: { language: string; name: string }) {
  const route = useRoute();
  const readers = findReaders(language, name);
  const hasNoSpec = compliance.no_public_spec.some(
    (row) => getRowKey(row) === `${language}/${name}`,
  );
  return (
    <>
      <header class="title">
        <h2>{name}</h2>
        <span class="muted">{getLanguageName(language)}</span>
        <a href={route.to(["compliance"], { only: route.get("only") })}>All libraries</a>
      </header>
      {readers.length === 0 ? (
        <Notice>
          {hasNoSpec
            ? "Its format has no public spec, so it is timed and never scored."
            : "The compliance reports in this file have no such library."}
        </Notice>
      ) : (
        <>
          <HeatLegend />
          {compliance.standards.map((standard) => {
            const members = readers.filter((reader) => reader.format === standard.format);
            return members.length > 0 && <HeatMap standard={standard} readers={members} />;
          })}
          <Controls>
            <AgreementControl />
            <FailureControls />
          </Controls>
          {readers.map((reader) => (
            <Findings key={getRowKey(reader)} readers={[reader]} row={reader} />
          ))}
        </>
      )}
    </>
  );
}

function AllLibraries({ subview }: { subview: Subview }) {
  const route = useRoute();
  const languages = removeDuplicates(
    [...compliance.rows, ...compliance.no_public_spec].map((row) => row.language),
  );
  const language =
    [route.path[1], route.get("lang")].find((id) => id && languages.includes(id)) ?? "";
  const matchesLanguage = (row: { language: string }) => ["", row.language].includes(language);
  const readers = Map.groupBy(compliance.rows.filter(matchesLanguage), (row) => row.format);
  const formats = [...compliance.standards.map(({ format }) => format), "custom"];
  const format = formats.find((each) => each === route.get("std")) ?? "";
  const standards = compliance.standards.filter((each) => ["", each.format].includes(format));
  const unread = standards.filter((standard) => !readers.has(standard.format));
  const withoutSpec = ["", "custom"].includes(format)
    ? compliance.no_public_spec.filter(matchesLanguage)
    : [];
  const all = { value: "", label: "All" };
  const standardFilter = (
    <Select
      label="Standard"
      value={format}
      options={[
        all,
        ...compliance.standards.map((each) => ({ value: each.format, label: each.name })),
        { value: "custom", label: "No public spec" },
      ]}
      onChange={(std) => route.set({ std })}
    />
  );
  if (subview === "interop") {
    return (
      <>
        <Controls>{standardFilter}</Controls>
        <Interop format={format} />
      </>
    );
  }
  const controls = (
    <Controls>
      <Select
        label="Language"
        value={language}
        options={[all, ...languages.map((id) => ({ value: id, label: getLanguageName(id) }))]}
        onChange={(lang) =>
          subview === "failures"
            ? route.set({ lang })
            : location.assign(route.to(["compliance"], { lang, only: route.get("only") }))
        }
      />
      {standardFilter}
      <AgreementControl />
      {subview === "failures" && <FailureControls />}
    </Controls>
  );
  if (subview === "failures") {
    return (
      <>
        {controls}
        <Findings readers={standards.flatMap((standard) => readers.get(standard.format) ?? [])} />
      </>
    );
  }
  return (
    <>
      {controls}
      <HeatLegend />
      <div class="heat-maps">
        {standards
          .filter((standard) => readers.has(standard.format))
          .sort(
            (one, other) =>
              (readers.get(other.format)?.length ?? 0) - (readers.get(one.format)?.length ?? 0),
          )
          .map((standard) => (
            <HeatMap
              key={standard.format}
              standard={standard}
              readers={readers.get(standard.format) ?? []}
            />
          ))}
      </div>
      {withoutSpec.length > 0 && (
        <Card title="No public spec" about="These rows are timed and never scored.">
          <p>
            {withoutSpec
              .map((row) => (languages.length > 1 ? getRowKey(row) : row.serializer))
              .join(", ")}
          </p>
        </Card>
      )}
      {unread.length > 0 && (
        <Card
          title="No library here"
          about="These standards have cases, and no row in this report."
        >
          <p>{unread.map((standard) => standard.name).join(", ")}</p>
        </Card>
      )}
    </>
  );
}

export function Compliance() {
  const route = useRoute();
  const [, language = "", ...name] = route.path;
  if (compliance.standards.length + compliance.no_public_spec.length === 0) {
    return (
      <Card
        title="No compliance report"
        about="Check the libraries against their specs, then make this file again:"
      >
        <Command text="./serbench comply --interop && ./serbench report --html dashboard.html" />
      </Card>
    );
  }
  if (name.join("") !== "") {
    return <Library language={language} name={name.join("/")} />;
  }
  const subview = language === "failures" || language === "interop" ? language : "";
  return (
    <>
      <nav class="subtabs" aria-label="Kind of check">
        {Object.entries(SUBVIEWS).map(([id, label]) => (
          <a
            key={id}
            href={route.to(id ? ["compliance", id] : ["compliance"])}
            aria-current={id === subview ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <AllLibraries subview={subview} />
    </>
  );
}
