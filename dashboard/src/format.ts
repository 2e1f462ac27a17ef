import type { CellId, Interval } from "./data/schema.ts";

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const exactlyThreeDigits = new Intl.NumberFormat("en", {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});
const wholeNumber = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

function formatWithUnit(value: number, units: string[], digits = exactlyThreeDigits): string {
  let step = 0;
  while (step + 1 < units.length && value / 1000 ** step >= 999.5) {
    step += 1;
  }
  return `${digits.format(value / 1000 ** step)}\u00a0${units[step]}`.trim();
}

const TIME_UNITS = ["ns", "µs", "ms", "s"];
const SIZE_UNITS = ["B", "kB", "MB", "GB"];

export const formatTime = (ns: number) => formatWithUnit(ns, TIME_UNITS);
export const formatSize = (bytes: number) => formatWithUnit(bytes, SIZE_UNITS);
export const formatRate = (perSecond: number) => formatWithUnit(perSecond, ["", "k", "M", "G"]);

/** For the round numbers of an axis. */
export const formatTimeTick = (ns: number) => formatWithUnit(ns, TIME_UNITS, threeDigits);
export const formatSizeTick = (bytes: number) => formatWithUnit(bytes, SIZE_UNITS, threeDigits);

export function formatNumber(value: number): string {
  return (value < 1000 ? threeDigits : wholeNumber).format(value);
}

export function formatRatio(ratio: number): string {
  return `${(ratio < 1000 ? exactlyThreeDigits : wholeNumber).format(ratio)}×`;
}

export function formatInterval(interval: Interval, format: (value: number) => string): string {
  return interval ? `${format(interval[0])} to ${format(interval[1])}` : "no interval";
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Returns "message (length=10)", or `name` alone if `parameters` is empty. */
export function appendParameters(name: string, parameters: string): string {
  return parameters ? `${name} (${parameters})` : name;
}

export function formatCell({ type, n, parameters }: CellId): string {
  return `${appendParameters(type, parameters)}, N\u00a0=\u00a0${formatNumber(n)}`;
}

export function formatDate(iso: string): string {
  return iso.replace("T", " ").replace(/:\d\dZ$/, " UTC");
}

const LANGUAGES: Record<string, string> = {
  cpp: "C++",
  csharp: "C#",
  javascript: "JavaScript",
  php: "PHP",
};

export function getLanguageName(id: string): string {
  return LANGUAGES[id] ?? id.charAt(0).toUpperCase() + id.slice(1);
}

export function quoteShellArgument(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}

/** A command line for a POSIX shell, from options and their values. */
export function formatCommand(name: string, options: [string, string | number | true][]): string {
  const words = options.map(([option, value]) =>
    value === true ? `--${option}` : `--${option} ${quoteShellArgument(String(value))}`,
  );
  return ["./serbench", name, ...words].join(" ");
}
