import { equal } from '../../shared/equal.ts';
import { inflate, intersection, isEmpty, type Rect } from '../../shared/geometry.ts';
import { type DrawCommand, extentOf, extentOfAll, inkOf, inkOfAll } from './draw-command.ts';
import { IDENTITY, type Matrix, multiply, transformArea } from './matrix.ts';
import { coverOf } from './outline.ts';
import type { GroupCommand } from './shape-command.ts';

/** With more changes than this in one list, it is cheaper to repaint the list than to keep count. */
const MAX_CHANGES = 128;

/** The areas in which two lists of commands draw differently. Commands that both share are not entered. */
export function damageInCommands(before: readonly DrawCommand[], after: readonly DrawCommand[]): Rect[] {
  const changes = changesBetween(before, after);
  return changes?.flatMap(([old, now]) => damageOf(old, now, undefined)) ?? [inkOfAll(before), inkOfAll(after)];
}

/** `matrix` leads out of the groups that the commands are in, if they are in any. */
function damageOf(old: DrawCommand | undefined, now: DrawCommand | undefined, matrix: Matrix | undefined): Rect[] {
  if (old?.type !== 'group' || now?.type !== 'group' || !isSameFrame(old, now)) {
    return [old, now].flatMap((each) => (!each ? [] : matrix ? inkWithin(matrix, extentOf(each)) : inkOf(each)));
  }
  const inner = multiply(matrix ?? IDENTITY, now.transform);
  const damage =
    changesBetween(old.commands, now.commands)?.flatMap(([a, b]) => damageOf(a, b, inner)) ??
    [old, now].flatMap(({ commands }) => inkWithin(inner, extentOfAll(commands)));
  const [clip] = now.clip ? inkWithin(inner, coverOf(now.clip)) : [];
  return clip ? damage.map((area) => intersection(area, clip)) : damage;
}

function inkWithin(matrix: Matrix, extent: Rect): Rect[] {
  return isEmpty(extent) ? [] : [inflate(transformArea(matrix, extent), 1)];
}

function isSameFrame(a: GroupCommand, b: GroupCommand): boolean {
  return (
    a.opacity === b.opacity && a.retained === b.retained && equal(a.transform, b.transform) && equal(a.clip, b.clip)
  );
}

type Change = readonly [old: DrawCommand | undefined, now: DrawCommand | undefined];

/** Pairs the commands off in order, and lists the pairs that differ. Nothing, if they are too many. */
function changesBetween(olds: readonly DrawCommand[], news: readonly DrawCommand[]): Change[] | undefined {
  const changes: Change[] = [];
  if (olds === news) return changes;
  let known: readonly [ReadonlySet<unknown>, ReadonlySet<unknown>] | undefined;
  for (let i = 0, j = 0; i < olds.length || j < news.length; i++, j++) {
    const old = olds[i];
    const now = news[j];
    if (old === now) continue;
    // Groups are compared by entering them.
    if (old?.type !== 'group' && equal(old, now)) continue;
    if (changes.length === MAX_CHANGES) return undefined;
    // Where commands have come, gone or changed places, skipping one puts the rest back in step.
    if (olds.length !== news.length) known ??= [new Set(olds), new Set(news)];
    const isGone = old && now && (now === olds[i + 1] || (known?.[0].has(now) && !known[1].has(old)));
    const isNew = old && now && !isGone && (old === news[j + 1] || (known?.[1].has(old) && !known[0].has(now)));
    changes.push([isNew ? undefined : old, isGone ? undefined : now]);
    if (isGone) j--;
    if (isNew) i--;
  }
  return changes;
}
