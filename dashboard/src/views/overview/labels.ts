// Names as many points of a scatter plot as can be named without covering each other.

interface Point {
  text: string;
  onFront: boolean;
  x: number;
  y: number;
}

interface Box {
  left: number;
  right: number;
  y: number;
}

const CHARACTER_WIDTH = 6.6;
const LINE_HEIGHT = 12;

/** In order of preference, as options of a text mark. */
const SIDES = [
  { textAnchor: "start", dx: 8, dy: 0 },
  { textAnchor: "end", dx: -8, dy: 0 },
  { textAnchor: "middle", dx: 0, dy: 14 },
  { textAnchor: "middle", dx: 0, dy: -14 },
  { textAnchor: "start", dx: 2, dy: 14 },
  { textAnchor: "start", dx: 2, dy: -14 },
] as const;

/** Nothing lies to the left of the Pareto front or below it, so its points try those first. */
const FRONT_SIDES = [SIDES[1], SIDES[2], ...SIDES];

type Side = (typeof SIDES)[number];

function getBox(point: Point, side: Side): Box {
  const width = point.text.length * CHARACTER_WIDTH;
  const left = point.x + side.dx - width * { start: 0, middle: 0.5, end: 1 }[side.textAnchor];
  return { left, right: left + width, y: point.y + side.dy };
}

function boxesOverlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.y - other.y) < LINE_HEIGHT && one.left < other.right && other.left < one.right
  );
}

/** Earlier points have the first choice. */
export function positionLabels<P extends Point>(
  points: P[],
  frame: { left: number; right: number },
) {
  const taken: Box[] = points.map(({ x, y }) => ({ left: x - 4, right: x + 4, y }));
  const isFree = (box: Box) =>
    box.left >= frame.left &&
    box.right <= frame.right &&
    !taken.some((other) => boxesOverlap(box, other));
  const labels: { point: P; side: Side }[] = [];
  for (const point of points) {
    const side = (point.onFront ? FRONT_SIDES : SIDES).find((each) => isFree(getBox(point, each)));
    if (side) {
      taken.push(getBox(point, side));
      labels.push({ point, side });
    }
  }
  return labels;
}
