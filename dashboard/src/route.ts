// The whole state of the page is its address: #view/part/part?name=value&name=value
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** An empty value removes the parameter. */
export type Changes = Record<string, string | string[]>;

/** The filters and choices that are kept from view to view. */
const SHARED = [
  ...["run", "lang", "std", "set", "type", "n", "params", "scope", "io"],
  ...["base", "figures", "row", "of", "pair", "mbit", "codec"],
];

function decodePathPart(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function formatAddress(path: string[], kept: [string, string][], changes: Changes): string {
  const changed = Object.entries(changes).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  const all = [...kept.filter(([name]) => !(name in changes)), ...changed];
  const query = new URLSearchParams(all.filter(([, value]) => value !== "")).toString();
  return `#${path.map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

export class Route {
  readonly path: string[];
  readonly #parameters: URLSearchParams;

  constructor(hash: string) {
    const [path = "", ...query] = hash.slice(1).split("?");
    this.path = path.split("/").map(decodePathPart);
    this.#parameters = new URLSearchParams(query.join("?"));
  }

  get(name: string): string {
    return this.#parameters.get(name) ?? "";
  }

  all(name: string): string[] {
    return this.#parameters.getAll(name);
  }

  /** The address of this view with some parameters changed. */
  with(changes: Changes): string {
    return formatAddress(this.path, [...this.#parameters], changes);
  }

  /** The address of another view, under the same filters. */
  to(path: string[], changes: Changes = {}): string {
    const kept = [...this.#parameters].filter(([name]) => SHARED.includes(name));
    return formatAddress(path, kept, changes);
  }

  set(changes: Changes): void {
    location.hash = this.with(changes);
  }

  /** For typing, where each key should not add to the browser's history. */
  replace(changes: Changes): void {
    location.replace(this.with(changes));
  }
}

export const RouteContext = createContext(new Route(""));

export function useRoute(): Route {
  return useContext(RouteContext);
}
