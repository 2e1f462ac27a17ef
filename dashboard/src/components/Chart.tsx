import { type PlotOptions, plot } from "@observablehq/plot";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** What it shows, for a screen reader. Every chart has a table with the same figures. */
  label: string;
  options: (width: number) => PlotOptions;
}

export const NARROW = 560;

export function Chart({ label, options }: Props) {
  const box = useRef<HTMLDivElement>(null);
  // Synchronous, so that the view has its final height when the scroll position is restored.
  useLayoutEffect(() => {
    const renderChart = () => {
      const width = box.current?.clientWidth ?? 0;
      if (width > 0) {
        const style = { fontSize: "12px", fontFamily: "inherit", overflow: "visible" };
        box.current?.replaceChildren(plot({ width, style, ...options(width) }));
      }
    };
    renderChart();
    addEventListener("resize", renderChart);
    return () => removeEventListener("resize", renderChart);
  }, [options]);
  return <div class="chart" ref={box} role="img" aria-label={label} />;
}

/** Round values across a log axis, no more than `maxCount` of them. */
export function getLogTicks([low, high]: [number, number], maxCount: number): number[] {
  const series = [
    [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8],
    [1, 1.5, 2, 3, 5, 7],
    [1, 2, 5],
    [1, 3],
    [1],
  ];
  const decades = Array.from({ length: 15 }, (_, index) => 10 ** (index - 2));
  const candidates = series.map((steps) =>
    decades
      .flatMap((decade) => steps.map((step) => step * decade))
      .filter((tick) => tick >= low && tick <= high),
  );
  return candidates.find((ticks) => ticks.length <= maxCount) ?? candidates.at(-1) ?? [];
}

/** The extent of positive values, with a margin at both ends of a log axis. */
export function getLogDomain(values: number[]): [number, number] {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const margin = Math.max((high / low) ** 0.06, 1.15);
  return [low / margin, high * margin];
}
