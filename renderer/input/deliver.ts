import { offsetInWindow } from '../layout/scrolling.ts';
import type { Node } from '../view/node.ts';
import type { WidgetEvent } from '../view/widget.ts';
import { isTyping } from './keys.ts';

/** Gives an event to one widget, with a pointer's position made relative to it. Says whether it was handled. */
export function deliver(node: Node, event: WidgetEvent): boolean {
  const { widget } = node;
  if (!widget.event || !node.mounted) return false;
  const origin = 'x' in event ? offsetInWindow(node) : undefined;
  const local = origin && 'x' in event ? { ...event, x: event.x - origin.x, y: event.y - origin.y } : event;
  return node.tree.guard(() => widget.event?.(node.props, local, node.context) ?? false, true);
}

/** The node and the ancestors that its events may reach. Nothing leaves a modal. */
export function eventPath(node: Node | undefined): Node[] {
  const path = node?.path() ?? [];
  const modal = path.findIndex(({ behavior }) => behavior.modal);
  return modal < 0 ? path : path.slice(0, modal + 1);
}

/** Whether an event is a key typed into a text control. Nothing else may handle it, or the host would not type it. */
export function isTypedInto(node: Node | undefined, event: WidgetEvent): boolean {
  return event.type === 'key' && node?.behavior.takesText === true && isTyping(event, node.tree.host.platform);
}

/** Offers an event to a node and then to each ancestor, and returns the one that handled it. */
export function bubble(target: Node | undefined, event: WidgetEvent): Node | undefined {
  const path = eventPath(target);
  return (isTypedInto(target, event) ? path.slice(0, 1) : path).find((node) => deliver(node, event));
}
