import type { Figures, Interval } from "../data/schema.ts";
import { formatInterval, formatTime } from "../format.ts";

/** Where the bars' scale ends. Slow rows are cut off, so that the fast ones can be told apart. */
export function getBarScale(lines: Figures[]): number {
  const ends = lines.map((line) => line.total_ci?.[1] ?? line.total_ns).sort((a, b) => a - b);
  return Math.min(ends.at(-1) ?? 1, 5 * (ends[Math.ceil(ends.length / 4)] ?? Infinity));
}

/** Write and read end to end, with whiskers for the intervals of the write and of the total. */
export function TimeBar({ figures, scale }: { figures: Figures; scale: number }) {
  const cut = figures.total_ns > scale;
  const share = (ns: number) => `${(100 * ns) / Math.max(scale, figures.total_ns)}%`;
  // Geometric means of the parts fall short of that of the total, so the parts are stretched.
  const stretch = figures.total_ns / (figures.ser_ns + figures.deser_ns);
  const whisker = (interval: Interval, factor: number) => {
    if (!interval || cut) {
      return null;
    }
    const [low, high] = [interval[0] * factor, Math.min(interval[1] * factor, scale)];
    return <i class="whisker" style={{ left: share(low), width: share(high - low) }} />;
  };
  const label = [
    `Write: ${formatInterval(figures.ser_ci, formatTime)}`,
    `Read: ${formatInterval(figures.deser_ci, formatTime)}`,
    `Total: ${formatInterval(figures.total_ci, formatTime)}${cut ? " (off the scale)" : ""}`,
  ].join("\n");
  return (
    <div class={cut ? "bar cut" : "bar"} role="img" aria-label={label} title={label}>
      <i class="write" style={{ width: share(figures.ser_ns * stretch) }} />
      <i class="read" style={{ width: share(figures.deser_ns * stretch) }} />
      {whisker(figures.ser_ci, stretch)}
      {whisker(figures.total_ci, 1)}
    </div>
  );
}

export function BarLegend() {
  return (
    <p class="legend">
      <span>
        <i class="swatch write" /> write
      </span>
      <span>
        <i class="swatch read" /> read
      </span>
      <span>
        <i class="swatch whisker" /> 95% interval
      </span>
    </p>
  );
}
