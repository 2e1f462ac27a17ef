import * as Plot from "@observablehq/plot";
import { Chart, getLogDomain, getLogTicks, NARROW } from "../../components/Chart.tsx";
import { RowLink, TraitChips } from "../../components/chips.tsx";
import { Card } from "../../components/layout.tsx";
import type { Line } from "../../data/schema.ts";
import type { Selection } from "../../data/selection.ts";
import { findRow, getRowKey, getStandardName } from "../../data/store.ts";
import { listEssentialTraits } from "../../data/traits.ts";
import { formatSize, formatSizeTick, formatTime, formatTimeTick } from "../../format.ts";
import { positionLabels } from "./labels.ts";

const MARGINS = { marginLeft: 56, marginRight: 12, marginTop: 28, marginBottom: 40 };

/** The libraries that no other beats on both time and size. `lines` are fastest first. */
function findParetoFront(lines: Line[]): Line[] {
  const front: Line[] = [];
  for (const line of lines) {
    if (!line.baseline && line.size_bytes < (front.at(-1)?.size_bytes ?? Infinity)) {
      front.push(line);
    }
  }
  return front;
}

function createPlotOptions(
  lines: Line[],
  front: Line[],
  scope: string,
  width: number,
): Plot.PlotOptions {
  const height = width < NARROW ? 340 : 440;
  const x = {
    type: "log" as const,
    domain: getLogDomain(lines.map((line) => line.total_ns)),
    range: [MARGINS.marginLeft, width - MARGINS.marginRight],
  };
  const y = {
    type: "log" as const,
    domain: getLogDomain(lines.map((line) => line.size_bytes)),
    range: [height - MARGINS.marginBottom, MARGINS.marginTop],
  };
  const [toX, toY] = [Plot.scale({ x }), Plot.scale({ y })];
  const rest = lines.filter((line) => !front.includes(line));
  const points = [...front, ...rest].map((line) => ({
    line,
    text: line.serializer,
    onFront: front.includes(line),
    x: toX.apply(line.total_ns),
    y: toY.apply(line.size_bytes),
  }));
  const at = { x: "total_ns", y: "size_bytes" };
  const about = (line: Line) =>
    `${line.serializer}\n${getStandardName(line.standard)}\n${formatTime(line.total_ns)}, ${formatSize(line.size_bytes)}`;
  const labels = positionLabels(points, { left: MARGINS.marginLeft, right: width });
  const [xTicks, yTicks] = [getLogTicks(x.domain, width / 80), getLogTicks(y.domain, 8)];
  return {
    height,
    ...MARGINS,
    x: { ...x, label: `Write + read, ${scope} time →` },
    y: { ...y, label: "↑ Size" },
    marks: [
      Plot.gridX(xTicks),
      Plot.gridY(yTicks),
      Plot.axisX(xTicks, { text: formatTimeTick }),
      Plot.axisY(yTicks, { text: formatSizeTick }),
      Plot.line(front, { ...at, curve: "step-after", stroke: "var(--write)", strokeWidth: 1.5 }),
      Plot.dot(rest, { ...at, r: 3.5, stroke: "var(--muted)", fill: "var(--card)" }),
      Plot.dot(front, { ...at, r: 5, fill: "var(--write)" }),
      [...Map.groupBy(labels, (label) => label.side)].map(([side, group]) =>
        Plot.text(
          group.map((label) => label.point.line),
          {
            ...at,
            ...side,
            text: "serializer",
            fill: (line: Line) => (front.includes(line) ? "var(--text)" : "var(--muted)"),
            stroke: "var(--card)",
          },
        ),
      ),
      Plot.tip(lines, Plot.pointer({ ...at, title: about, fill: "var(--card)" })),
    ],
  };
}

export function Frontier({ selection, lines }: { selection: Selection; lines: Line[] }) {
  const front = findParetoFront(lines);
  return (
    <Card
      title="Speed against size"
      about="Lower left is better; both scales are logarithmic. The filled points are the Pareto front: no library is both faster and smaller."
    >
      <Chart
        label="Total time against size"
        options={(width) => createPlotOptions(lines, front, selection.slice.scope, width)}
      />
      <p class="front">
        <span class="muted">On the front, fastest first:</span>
        {front.map((line) => (
          <span key={getRowKey(line)} class="chips">
            <RowLink row={line} />
            <TraitChips traits={listEssentialTraits(findRow(selection.runGroup, line), line)} />
          </span>
        ))}
      </p>
    </Card>
  );
}
