import type { ComponentChildren } from "preact";

interface CardProps {
  title: ComponentChildren;
  about?: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, about, aside, children }: CardProps) {
  return (
    <section class="card">
      <header>
        <div>
          <h2>{title}</h2>
          {about && <p class="note">{about}</p>}
        </div>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <p class="notice" role="note">
      {children}
    </p>
  );
}

export function LanguageNotice({ rows }: { rows: { language: string }[] }) {
  return (
    rows.some((row) => row.language !== rows[0]?.language) && (
      <Notice>
        These rows are in different languages, so their times compare runtimes as much as libraries.
        Ranks are within each language.
      </Notice>
    )
  );
}

/** Terms without a value are left out. */
export function Terms({ terms }: { terms: [string, ComponentChildren][] }) {
  return (
    <dl class="terms">
      {terms.map(
        ([term, value]) =>
          value && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The address comes from a manifest or a catalog, so only a web address becomes a link. */
export function WebLink({ url, children }: { url: string; children: ComponentChildren }) {
  return /^https?:\/\//.test(url) ? (
    <a href={url} rel="noreferrer" target="_blank">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );
}
