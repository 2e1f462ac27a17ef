import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Notice } from "./components/layout.tsx";
import { getRunGroup } from "./data/selection.ts";
import { index } from "./data/store.ts";
import { formatDate } from "./format.ts";
import { type Route, RouteContext } from "./route.ts";
import { Compare } from "./views/compare/Compare.tsx";
import { Compliance } from "./views/compliance/Compliance.tsx";
import { Details } from "./views/Details.tsx";
import { Link } from "./views/Link.tsx";
import { Machine } from "./views/Machine.tsx";
import { Overview } from "./views/overview/Overview.tsx";
import { RowPage } from "./views/row/RowPage.tsx";

interface View {
  id: string;
  tab?: string;
  Page: () => ComponentChildren;
}

const COMPLIANCE: View = { id: "compliance", tab: "Compliance", Page: Compliance };
const MACHINE: View = { id: "machine", tab: "Machine", Page: Machine };
const VIEWS: [View, ...View[]] =
  index.run_groups.length === 0
    ? [COMPLIANCE, MACHINE]
    : [
        { id: "overview", tab: "Overview", Page: Overview },
        { id: "details", tab: "Details", Page: Details },
        { id: "compare", tab: "Compare", Page: Compare },
        { id: "link", tab: "Link", Page: Link },
        COMPLIANCE,
        MACHINE,
        { id: "row", Page: RowPage },
      ];

function ErrorBoundary({ view: { Page } }: { view: View }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  return error ? <Notice>This view could not be rendered. {String(error)}</Notice> : <Page />;
}

export function App({ route }: { route: Route }) {
  const view = VIEWS.find(({ id }) => id === route.path[0]) ?? VIEWS[0];
  const run = getRunGroup(route)?.runs.at(-1);
  document.title = `${route.path.slice(2).join("/") || view.tab || view.id} · serbench`;
  return (
    <RouteContext.Provider value={route}>
      <header class="masthead">
        <h1>serbench</h1>
        <nav aria-label="Views">
          {VIEWS.filter(({ tab }) => tab).map((each) => (
            <a
              key={each.id}
              href={route.to([each.id])}
              aria-current={each === view ? "page" : undefined}
            >
              {each.tab}
            </a>
          ))}
        </nav>
        {run && (
          <p class="note">
            {run.machine.cpu} · {run.mode} · {formatDate(run.started)}
          </p>
        )}
      </header>
      <main tabIndex={-1}>
        <ErrorBoundary key={view.id} view={view} />
      </main>
    </RouteContext.Provider>
  );
}
