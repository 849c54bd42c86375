import { offsetInWindow } from '../layout/scrolling.ts';
import type { Node } from '../view/node.ts';
import type { WidgetEvent } from '../view/widget.ts';
import { isTyping } from './keys.ts';

const OPPOSITE_KEYS: ReadonlyMap<string | undefined, string> = new Map([
  ['ArrowLeft', 'ArrowRight'],
  ['ArrowRight', 'ArrowLeft'],
]);

/** A box holds its left edge and not its right. Mirrored, a point on the one must still fall short of the other. */
const INSIDE = 1e-6;

/** Gives an event to one widget, in the widget's own terms. Says whether it was handled. */
export function deliver(node: Node, event: WidgetEvent): boolean {
  const { widget } = node;
  if (!widget.event || !node.mounted) return false;
  const origin = 'x' in event ? offsetInWindow(node) : undefined;
  const local = origin && 'x' in event ? { ...event, x: event.x - origin.x, y: event.y - origin.y } : event;
  const own = node.isMirrored ? mirrored(local, node) : local;
  return node.tree.guard(() => widget.event?.(node.props, own, node.context) ?? false, true);
}

function mirrored(event: WidgetEvent, { bounds, tree }: Node): WidgetEvent {
  if (event.type === 'key') {
    const { key, code } = event;
    return { ...event, key: OPPOSITE_KEYS.get(key) ?? key, code: OPPOSITE_KEYS.get(code) ?? code };
  }
  if (!('x' in event)) return event;
  const x = bounds.width - event.x - INSIDE;
  if (!('inWindow' in event)) return { ...event, x };
  return { ...event, x, inWindow: { x: tree.metrics.width - event.inWindow.x, y: event.inWindow.y } };
}

/** The node and the ancestors that its events may reach. Nothing leaves a modal. */
export function eventPath(node: Node | undefined): Node[] {
  const path = node?.path() ?? [];
  const modal = path.findIndex(({ behavior }) => behavior.modal);
  return modal < 0 ? path : path.slice(0, modal + 1);
}

/** The part of an event's path that is drawn around the node, which ends at an overlay. */
export function pathInPlace(node: Node | undefined): Node[] {
  const path = eventPath(node);
  const overlay = path.findIndex(({ isOverlay }) => isOverlay);
  return overlay < 0 ? path : path.slice(0, overlay + 1);
}

/** Whether an event is a key typed into a text control. Nothing else may handle it, or the host would not type it. */
export function isTypedInto(node: Node | undefined, event: WidgetEvent): boolean {
  return event.type === 'key' && node?.behavior.takesText === true && isTyping(event, node.tree.host.platform);
}

/** Offers an event to a node and then to each ancestor, and returns the one that handled it. */
export function bubble(target: Node | undefined, event: WidgetEvent): Node | undefined {
  const { length } = pathInPlace(target);
  const path = eventPath(target).filter((node, index) => index < length || !node.behavior.ignoresOverlays);
  return (isTypedInto(target, event) ? path.slice(0, 1) : path).find((node) => deliver(node, event));
}
