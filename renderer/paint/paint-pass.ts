import { EMPTY_RECT, isEmpty, type Rect, union } from '../../shared/geometry.ts';
import { equal } from '../../shared/equal.ts';
import { type Node, Pass } from '../view/node.ts';
import { inkOfAll } from './draw-command.ts';
import { mirrorCommands } from './mirror-commands.ts';
import type { Picture } from './picture.ts';

/** The picture of a node. Only dirty widgets paint again, and only their ancestors get new pictures. */
export function paintPass(node: Node): Picture {
  if (node.picture && !(node.pending & Pass.paint)) return node.picture;
  const { widget, props, context, bounds, layout, scroll } = node;
  if (node.take(Pass.paint) && widget.paint) {
    const painted = node.tree.guard(() => widget.paint?.(props, context), undefined) ?? [];
    const commands = node.isMirrored ? mirrorCommands(painted, bounds.width) : painted;
    if (!equal(commands, node.commands)) {
      // Measuring a path reads its data, which may be at fault.
      const ink = node.tree.guard(() => inkOfAll(commands), undefined);
      node.commands = ink ? commands : [];
      node.ink = ink ?? EMPTY_RECT;
    }
  }

  const children = node.visibleChildren.map(
    (child) => node.tree.outOfView.keptPicture(node, child) ?? paintPass(child),
  );
  const { clipRadius, pin, backdrop, platformView, opacity = 1 } = layout;
  const isLayer = scroll !== undefined || pin === 'top' || pin === 'start' || platformView !== undefined;
  const box = { x: 0, y: 0, width: bounds.width, height: bounds.height };
  const childInk = isLayer || clipRadius !== undefined ? box : inkAround(children);

  const picture = {
    id: node.uid,
    x: bounds.x,
    y: bounds.y,
    size: box,
    commands: node.commands,
    children,
    ink: union(node.ink, childInk),
    clipRadius,
    pin,
    backdrop,
    platformView,
    opacity: opacity < 1 ? Math.max(0, opacity) : undefined,
    scroll,
    language: node.parent ? undefined : node.tree.locale.language,
    layered: isLayer || children.some((child) => child.layered),
  };
  if (!node.picture || !isSame(picture, node.picture)) node.picture = picture;
  return node.picture;
}

function inkAround(pictures: readonly Picture[]): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, ink } of pictures) {
    if (isEmpty(ink)) continue;
    left = Math.min(left, x + ink.x);
    top = Math.min(top, y + ink.y);
    right = Math.max(right, x + ink.x + ink.width);
    bottom = Math.max(bottom, y + ink.y + ink.height);
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : EMPTY_RECT;
}

/** The ink and `layered` follow from the rest. */
function isSame(a: Picture, b: Picture): boolean {
  return (
    a.commands === b.commands &&
    a.scroll === b.scroll &&
    a.language === b.language &&
    a.x === b.x &&
    a.y === b.y &&
    a.clipRadius === b.clipRadius &&
    a.opacity === b.opacity &&
    a.pin === b.pin &&
    a.backdrop === b.backdrop &&
    equal(a.platformView, b.platformView, 2) &&
    a.size.width === b.size.width &&
    a.size.height === b.size.height &&
    equal(a.children, b.children, 1)
  );
}
