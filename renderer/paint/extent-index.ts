import type { Rect } from '../../shared/geometry.ts';
import { type DrawCommand, extentOf } from './draw-command.ts';

/** A shorter list is quicker to go through than to index. */
const MIN_INDEXED = 64;

/**
 * The edges of each command's extent in a long list: left, top, right and bottom. Running through these takes about as
 * long as copying the list, which each change to it costs anyway. So a tree would gain nothing, and be dear to keep up.
 */
const indexes = new WeakMap<readonly DrawCommand[], Float64Array>();

/** The places, in order, of the commands whose extents may touch an area. A short list gives all of its places. */
export function placesNear(commands: readonly DrawCommand[], { x, y, width, height }: Rect): number[] {
  if (commands.length < MIN_INDEXED) return commands.map((_, place) => place);
  const edges = indexes.get(commands) ?? write(commands, new Float64Array(4 * commands.length), 0, commands.length);
  const [right, bottom] = [x + width, y + height];
  const places: number[] = [];
  for (let at = 0; at < edges.length; at += 4) {
    const isInBand = (edges[at + 1] ?? NaN) <= bottom && (edges[at + 3] ?? NaN) >= y;
    if (isInBand && (edges[at] ?? NaN) <= right && (edges[at + 2] ?? NaN) >= x) places.push(at / 4);
  }
  return places;
}

/** The same commands, or a short list itself. */
export function commandsNear(commands: readonly DrawCommand[], area: Rect): readonly DrawCommand[] {
  if (commands.length < MIN_INDEXED) return commands;
  const near: DrawCommand[] = [];
  for (const place of placesNear(commands, area)) if (commands[place]) near.push(commands[place]);
  return near;
}

/** A list with others in place of those from `start` to `end`. It takes over the index of those that stay. */
export function spliceCommands(
  before: readonly DrawCommand[],
  start: number,
  end: number,
  middle: readonly DrawCommand[],
): readonly DrawCommand[] {
  if (start === 0 && end === before.length) return middle;
  const commands = before.slice(0, start).concat(middle, before.slice(end));
  const known = indexes.get(before);
  if (!known) return commands;
  const edges = new Float64Array(4 * commands.length);
  edges.set(known.subarray(0, 4 * start));
  edges.set(known.subarray(4 * end), 4 * (start + middle.length));
  write(commands, edges, start, start + middle.length);
  return commands;
}

function write(commands: readonly DrawCommand[], edges: Float64Array, start: number, end: number): Float64Array {
  for (let place = start; place < end; place++) {
    const command = commands[place];
    if (!command) continue;
    const { x, y, width, height } = extentOf(command);
    edges[4 * place] = x;
    edges[4 * place + 1] = y;
    edges[4 * place + 2] = x + width;
    edges[4 * place + 3] = y + height;
  }
  indexes.set(commands, edges);
  return edges;
}
