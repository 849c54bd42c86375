import { EMPTY_RECT, translate, union } from '../../shared/geometry.ts';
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
    if (!equal(commands, node.commands)) node.commands = commands;
  }

  const children = node.visibleChildren.map(paintPass);
  const { clipRadius, pin, backdrop, platformView, opacity = 1 } = layout;
  const isLayer = scroll !== undefined || pin === 'top' || pin === 'start' || platformView !== undefined;
  const box = { x: 0, y: 0, width: bounds.width, height: bounds.height };
  const childInk =
    isLayer || clipRadius !== undefined
      ? box
      : children.reduce((ink, child) => union(ink, translate(child.ink, child.x, child.y)), EMPTY_RECT);

  const picture = {
    id: node.uid,
    x: bounds.x,
    y: bounds.y,
    size: box,
    commands: node.commands,
    children,
    ink: union(
      // Measuring a path reads its data, which may be at fault.
      node.tree.guard(() => inkOfAll(node.commands), undefined) ?? inkOfAll((node.commands = [])),
      childInk,
    ),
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
    equal(a.size, b.size, 1) &&
    equal(a.children, b.children, 1)
  );
}
