import type { NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import { clamp, contains, intersection, overlaps, type Point } from '../../../shared/geometry.ts';
import { layerPass } from '../../paint/layer-pass.ts';
import type { Font } from '../../text/font.ts';
import { formatColor, parseColor, type Rgba } from '../../theme/color.ts';
import type { AuditedWindow, Fault } from './audited-window.ts';
import { paintedOver, contrastRatio } from './color.ts';
import { type Fill, type Line, Painted } from './painted.ts';

/** The colours of a stretch of text and of its ground, as they reach the screen. */
interface Sample {
  readonly at: Point;
  readonly ink: Rgba;
  readonly ground: Rgba;
}

/** A fill that meets less of a line than this, such as a caret or a rule, is not its ground. */
const MIN_GROUND = 3;

const CLEAR: Rgba = [0, 0, 0, 0];

/** Text that falls short of WCAG's level AA, once for each node. */
export function* checkContrast(audited: AuditedWindow): Iterable<Fault> {
  const { root, metrics, focus, pointer, theme, host } = audited.runtime.tree;
  if (!root.picture) return;
  const { fills, lines } = new Painted(layerPass(root.picture, metrics, undefined).root, host.text);
  const views = new Map(audited.views.map((view) => [view.uid, view]));
  const base = parseColor(theme.colors.background);
  const reported = new Set<NodeSnapshot>();

  for (const line of lines) {
    const view = views.get(line.view);
    // What is behind a modal is dimmed on purpose, and so is what a drag has left behind.
    if (!view || !focus.canReach(view) || pointer.drag.hasLifted(view)) continue;
    const needed = isLarge(line.font) ? 3 : 4.5;
    for (const { at, ink, ground } of samplesOf(line, fills, base)) {
      const ratio = contrastRatio(ink, ground);
      if (ratio >= needed) continue;
      const whole = audited.nodeOf(view);
      const node = whole.children.find((part) => audited.ownerOf(part) === view && contains(part.bounds, at)) ?? whole;
      if (reported.has(node) || isInactive(node, audited)) continue;
      reported.add(node);
      // Rounded down, so that 4.499 does not read as 4.5.
      const found = `${formatColor(ink.slice(0, 3))} on ${formatColor(ground.slice(0, 3))}, a contrast of ${Math.floor(ratio * 100) / 100}:1`;
      yield { rule: 'low-contrast', node, problem: `has text in ${found}. Change either, to reach ${needed}:1.` };
    }
  }
}

/** 18 points, or 14 in bold. */
function isLarge({ size, weight }: Font): boolean {
  return size >= 24 || (size >= 18.66 && weight >= 700);
}

/** WCAG exempts a disabled control, and its label. */
function isInactive({ disabled, labels }: NodeSnapshot, audited: AuditedWindow): boolean {
  const labelled = labels?.flatMap((id) => audited.withId(id)) ?? [];
  return disabled || (labelled.length > 0 && labelled.every((each) => each.disabled));
}

/** One sample for each stretch of a line that has another ground, apart from those that are covered. */
function* samplesOf({ shown, color, depth }: Line, fills: readonly Fill[], base: Rgba): Iterable<Sample> {
  const meets = (fill: Fill): boolean => {
    if (!overlaps(fill.shown, shown)) return false;
    const { width, height } = intersection(fill.shown, shown);
    return width >= Math.min(MIN_GROUND, shown.width / 2) && height >= Math.min(MIN_GROUND, shown.height / 2);
  };
  const [below, above] = [fills.slice(0, depth).filter(meets), fills.slice(depth).filter(meets)];
  // A scrim dims the whole line. A scrollbar's thumb that passes over a corner of it does not.
  const veils = above.filter((fill) => {
    const { width, height } = intersection(fill.shown, shown);
    return width * height >= (shown.width * shown.height * 3) / 4;
  });
  const right = shown.x + shown.width;
  const inner = [...below, ...above].flatMap((fill) => [fill.shown.x, fill.shown.x + fill.shown.width]);
  const edges = [...new Set([right, ...inner.map((x) => clamp(x, shown.x, right))])].sort((a, b) => a - b);

  let left = shown.x;
  for (const edge of edges) {
    if (edge - left < Math.min(MIN_GROUND, shown.width / 2)) continue;
    const at = { x: (left + edge) / 2, y: shown.y + shown.height / 2 };
    left = edge;
    if (above.some((fill) => fill.colorAt(at)?.[3] === 1)) continue;
    const paint = (start: Rgba, over: readonly Fill[]): Rgba =>
      over.reduce((result, fill) => paintedOver(result, fill.colorAt(at) ?? CLEAR), start);
    const ground = paint(base, below);
    yield { at, ink: paint(paintedOver(ground, color), veils), ground: paint(ground, veils) };
  }
}
