import * as Plot from "@observablehq/plot";
import { Chart } from "../../components/Chart.tsx";
import type { Child, Line, Samples } from "../../data/schema.ts";
import { unpackTimes } from "../../data/store.ts";
import { formatCount, formatTimeTick } from "../../format.ts";

type Direction = "write" | "read";

function Series(props: { title: string; child: Child; direction: Direction; samples: Samples }) {
  const { title, child, direction, samples } = props;
  const side = direction === "write" ? "ser" : "deser";
  const [min, max] = samples[direction];
  const times = unpackTimes(samples[direction]);
  const sizes = samples.launch_sizes;
  const launchBoundaries = sizes
    .slice(0, sizes.length < times.length ? -1 : 0)
    .map((_, index) => sizes.slice(0, index + 1).reduce((sum, size) => sum + size, 0.5));
  const interval = child[`${side}_ci`];
  const colour = `var(--${direction})`;
  const ticks = times.length < 12 ? times.map((_, index) => index + 1) : 6;
  const options = (): Plot.PlotOptions => ({
    height: 170,
    marginLeft: 58,
    marginBottom: 36,
    x: {
      label: "Repetition",
      labelAnchor: "center",
      labelArrow: false,
      inset: 10,
      ticks,
      tickFormat: "d",
    },
    y: {
      label: null,
      domain: [
        Math.min(min, interval?.[0] ?? min) * 0.9,
        Math.max(max, interval?.[1] ?? max) * 1.1,
      ],
      ticks: 4,
      tickFormat: formatTimeTick,
      grid: true,
    },
    marks: [
      interval && Plot.rect([interval], { y1: "0", y2: "1", fill: colour, fillOpacity: 0.18 }),
      Plot.ruleX(launchBoundaries, { strokeDasharray: "3 3" }),
      Plot.ruleY([child[`${side}_ns`]], { stroke: colour }),
      Plot.dot(times, {
        x: (_: number, index: number) => index + 1,
        y: Plot.identity,
        r: times.length > 50 ? 2 : 3.5,
        fill: colour,
      }),
    ],
  });
  return (
    <figure class={`series-${direction}`}>
      <figcaption>{title}</figcaption>
      <Chart label={`${title}: the time of each repetition`} options={options} />
    </figure>
  );
}

function describeRepetitions(launchSizes: number[], sharesLaunches: boolean): string {
  const repetitionCount = launchSizes.reduce((sum, size) => sum + size, 0);
  return sharesLaunches || repetitionCount > launchSizes.length
    ? `${formatCount(repetitionCount, "repetition")} in ${formatCount(launchSizes.length, "shared launch", "shared launches")}: one warmed-up process measures several repetitions, and dashed lines separate the processes. Each point is a repetition's fastest window of calls. The line is the median of the launches' medians`
    : "Each point is a fresh process, at its fastest window of calls. The line is their median";
}

export function Repetitions(props: { line: Line; samples: Samples[]; sharesLaunches: boolean }) {
  const { children } = props.line;
  const series = children.flatMap((child, index) =>
    (["write", "read"] as const).map((direction) => {
      const name = direction === "write" ? "Write" : "Read";
      const title = children.length > 1 ? `${name}, ${child.io}` : name;
      const samples = props.samples[index];
      return samples && <Series key={title} {...{ title, child, direction, samples }} />;
    }),
  );
  return (
    <>
      <div class="columns">{series}</div>
      <p class="note">
        {describeRepetitions(props.samples[0]?.launch_sizes ?? [], props.sharesLaunches)}
        {props.line.total_ci && ", and the band its 95% interval"}.
      </p>
    </>
  );
}
