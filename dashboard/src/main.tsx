import { render } from "preact";
import { App } from "./App.tsx";
import { Route } from "./route.ts";

const root = document.getElementById("app") ?? document.body;
/** By history entry id. */
const scrollPositions = new Map<number, number>();
let current: { path: string; entryId: number } | undefined;

/** Identifies the current history entry, so that Back and Forward can be told from a link. */
function getEntryId(): number {
  if (typeof history.state !== "number") {
    history.replaceState(Math.random(), "");
  }
  return history.state;
}

function renderRoute(): void {
  const previous = current;
  const route = new Route(location.hash);
  current = { path: route.path.join("/") || "overview", entryId: getEntryId() };
  if (previous !== undefined) {
    scrollPositions.set(previous.entryId, scrollY);
  }
  render(<App route={route} />, root);
  const isNewView = previous !== undefined && previous.path !== current.path;
  const position = scrollPositions.get(current.entryId) ?? (isNewView ? 0 : undefined);
  if (position !== undefined) {
    scrollTo(0, position);
  }
  // A link inside a view is gone once followed, so the keyboard starts again from the new view.
  if (isNewView && document.activeElement === document.body) {
    root.querySelector("main")?.focus({ preventScroll: true });
  }
}

// On Back, the browser would restore the position before hashchange has rendered the view, and
// clamp it to the height of the wrong view. It still restores the position after a reload.
addEventListener("pageshow", () => {
  history.scrollRestoration = "manual";
});
addEventListener("beforeunload", () => {
  history.scrollRestoration = "auto";
});
addEventListener("hashchange", renderRoute);
renderRoute();
