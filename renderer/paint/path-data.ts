/** A run of straight lines, as x and y in turn. */
export interface Contour {
  readonly points: readonly number[];
  readonly closed: boolean;
}

const ARGUMENTS: Readonly<Record<string, number>> = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, A: 7, Z: 0 };
const COMMAND = /[\s,]*([a-z])/iy;
const NUMBER = /[\s,]*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/iy;
/** An arc's flags need nothing after them. */
const FLAG = /[\s,]*([01])/y;

/** How many lines stand for a curve, or for half an ellipse. */
const STEPS = 32;

/** The most that a curve strays from those lines, as a share of its size. */
export const CURVE_ERROR = 0.006;

/** SVG path data as straight lines, for finding its bounds and what is in it. It throws on data that is not valid. */
export function flattenPath(d: string): Contour[] {
  const contours: { points: number[]; closed: boolean }[] = [];
  let points: number[] = [];
  let [x, y] = [0, 0];
  /** The last control point, which a smooth curve of the same degree reflects. */
  let control: readonly [degree: number, x: number, y: number] | undefined;

  for (const [name, values] of segmentsOf(d)) {
    const type = name.toUpperCase();
    const [dx, dy] = name === type ? [0, 0] : [x, y];
    const at = (index: number): number => (values[index] ?? 0) + (index % 2 ? dy : dx);
    const last = control;
    const reflected = (degree: number): [number, number] =>
      last?.[0] === degree ? [2 * x - last[1], 2 * y - last[2]] : [x, y];
    control = undefined;

    const open = contours.at(-1);
    if (type === 'Z') {
      if (open) open.closed = true;
      [x = 0, y = 0] = points;
      continue;
    }
    if (type === 'M' || open?.closed) contours.push({ points: (points = type === 'M' ? [] : [x, y]), closed: false });
    if (type === 'M' || type === 'L') points.push(at(0), at(1));
    else if (type === 'H') points.push(at(0), y);
    else if (type === 'V') points.push(x, (values[0] ?? 0) + dy);
    else if (type === 'A') addArc(points, x, y, values, (values[5] ?? 0) + dx, (values[6] ?? 0) + dy);
    else if (type === 'C' || type === 'S') {
      const [[x1, y1], rest] = type === 'C' ? [[at(0), at(1)] as const, 2] : [reflected(3), 0];
      control = [3, at(rest), at(rest + 1)];
      addCubic(points, [x, x1, at(rest), at(rest + 2)], [y, y1, at(rest + 1), at(rest + 3)]);
    } else {
      const [[x1, y1], rest] = type === 'Q' ? [[at(0), at(1)] as const, 2] : [reflected(2), 0];
      control = [2, x1, y1];
      addCubic(points, raised(x, x1, at(rest)), raised(y, y1, at(rest + 1)));
    }
    [x = 0, y = 0] = points.slice(-2);
  }
  return contours;
}

function* segmentsOf(d: string): Generator<[name: string, values: number[]]> {
  const end = d.trimEnd().length;
  let offset = 0;
  let name: string | undefined;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = offset;
    const found = pattern.exec(d)?.[1];
    if (found !== undefined) offset = pattern.lastIndex;
    return found;
  };
  const fail = (wanted: string): never => {
    throw new Error(`Path data needs ${wanted} at character ${offset + 1}, and has "${d.slice(offset, offset + 20)}".`);
  };

  if (end > 0 && !/^\s*m/i.test(d)) fail('"M"');
  while (offset < end) {
    const from = offset;
    // A command's letter may be left out when it repeats, and a move repeats as a line.
    name = take(COMMAND) ?? name?.replace('M', 'L').replace('m', 'l').replace(/z/i, '') ?? '';
    const type = name.toUpperCase();
    const length = ARGUMENTS[type];
    if (length === undefined) offset = from;
    const values = Array.from({ length: length ?? fail('a command') }, (_, index) =>
      Number(take(type === 'A' && (index === 3 || index === 4) ? FLAG : NUMBER) ?? fail('a number')),
    );
    yield [name, values];
  }
}

type Cubic = readonly [number, number, number, number];

function raised(from: number, control: number, to: number): Cubic {
  return [from, (from + 2 * control) / 3, (to + 2 * control) / 3, to];
}

function addCubic(points: number[], xs: Cubic, ys: Cubic): void {
  const along = ([a, b, c, d]: Cubic, t: number): number =>
    (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t ** 3 * d;
  for (let step = 1; step <= STEPS; step++) points.push(along(xs, step / STEPS), along(ys, step / STEPS));
}

function addArc(points: number[], x1: number, y1: number, values: readonly number[], x2: number, y2: number): void {
  const [radiusX = 0, radiusY = 0, degrees = 0, isLarge, isClockwise] = values;
  if (radiusX !== 0 && radiusY !== 0 && (x1 !== x2 || y1 !== y2)) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    // Half the chord, in the space where the ellipse is a unit circle. Radii that cannot span it grow until they do.
    const halfX = (cos * (x1 - x2) + sin * (y1 - y2)) / 2 / Math.abs(radiusX);
    const halfY = (cos * (y1 - y2) - sin * (x1 - x2)) / 2 / Math.abs(radiusY);
    const growth = Math.max(1, Math.hypot(halfX, halfY));
    const [u, v, rx, ry] = [halfX / growth, halfY / growth, Math.abs(radiusX) * growth, Math.abs(radiusY) * growth];
    const side = (isLarge === isClockwise ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (u * u + v * v) - 1));
    const [centerU, centerV] = [side * v, -side * u];
    const start = Math.atan2(v - centerV, u - centerU);
    let turn = Math.atan2(-v - centerV, -u - centerU) - start;
    if (isClockwise ? turn < 0 : turn > 0) turn += isClockwise ? 2 * Math.PI : -2 * Math.PI;
    const steps = Math.ceil((Math.abs(turn) / Math.PI) * STEPS);
    for (let step = 1; step < steps; step++) {
      const angle = start + (turn * step) / steps;
      const [x, y] = [(centerU + Math.cos(angle)) * rx, (centerV + Math.sin(angle)) * ry];
      points.push((x1 + x2) / 2 + cos * x - sin * y, (y1 + y2) / 2 + sin * x + cos * y);
    }
  }
  points.push(x2, y2);
}
