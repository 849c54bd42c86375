import { descendants, type NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import type { Node } from '../../view/node.ts';
import { type AuditedWindow, type Fault, widgetActionsOf } from './audited-window.ts';

const rule = 'keyboard-unreachable';

/** Actions, context menus and scrolling that only a pointer can get at. */
export function* checkKeyboard(audited: AuditedWindow): Iterable<Fault> {
  for (const node of audited.nodes) {
    if (node.disabled || node.shortcut?.trim() || isWorkedFromCombobox(node, audited)) continue;
    const missed = widgetActionsOf(node).filter((action) => !canPerform(node, action, audited));
    if (missed.length > 0) {
      const problem = `takes ${missed.join(', ')}, but not from the keyboard. Make it focusable, or name its \`shortcut\`.`;
      yield { rule, node, problem };
    }
    if (overflows(node) && !isNearFocus(audited.ownerOf(node))) {
      const problem = 'scrolls, but nothing in it takes the focus. Give it a `label`, which puts it in the Tab order.';
      yield { rule, node, problem };
    }
  }
  yield* checkMenus(audited);
}

/** A combobox keeps the focus while the arrow keys move through its list. */
function isWorkedFromCombobox(node: NodeSnapshot, audited: AuditedWindow): boolean {
  const list = node.role === 'option' ? audited.ancestorsOf(node).find(({ role }) => role === 'listbox') : node;
  const controls = list?.controlledBy?.flatMap((id) => audited.withId(id)) ?? [];
  return controls.some(({ role, focusable }) => role === 'combobox' && focusable === 'tab');
}

function canPerform(node: NodeSnapshot, action: NodeSnapshot['actions'][number], audited: AuditedWindow): boolean {
  if (takesFocus(node, audited)) return true;
  const owner = audited.ownerOf(node);
  // Escape and Enter come up from the focus. A modal gets keys even while nothing has the focus.
  if (action === 'dismiss' && owner.path().some(({ behavior }) => behavior.modal)) return true;
  if (action === 'dismiss' || action === 'submit') return isNearFocus(owner);
  // A row is worked through its cells. A card is not worked through a button that happens to be on it.
  return descendants(node).some(
    (each) => each.focusable === 'inner' && each.actions.includes(action) && takesFocus(each, audited),
  );
}

function takesFocus(node: NodeSnapshot, audited: AuditedWindow): boolean {
  return node.focusable === 'tab' || (node.focusable === 'inner' && audited.ownerOf(node).path().some(isComposite));
}

/** Whether it takes the focus on behalf of what it holds. In a plain scroll view, the arrow keys only scroll. */
function isComposite({ behavior, scroll, published }: Node): boolean {
  return behavior.focusable === true && !(scroll && published?.semantics?.role === 'region');
}

function isNearFocus(view: Node): boolean {
  return view.path().some(isComposite) || view.walk().some(({ behavior }) => behavior.focusable);
}

function overflows({ scroll, bounds }: NodeSnapshot): boolean {
  return scroll !== undefined && (scroll.extent.height >= bounds.height + 1 || scroll.extent.width >= bounds.width + 1);
}

/** This goes by views, because a box can have a menu and no semantic node. */
function* checkMenus(audited: AuditedWindow): Iterable<Fault> {
  const menuFrom = (view: Node): Node | undefined =>
    view.path().find(({ behavior }) => behavior.contextMenu ?? behavior.takesText);
  const { tree, commands } = audited.runtime;
  // The menu key opens the nearest menu around the focus, and with no focus that of the outermost view.
  const starts = audited.views.filter(
    (view) => view.behavior.focusable || view.behavior.modal || view === tree.root.children[0],
  );
  const opened = new Set(starts.map(menuFrom));
  const inMenuBar = new Set(commands.menuBar().map(({ id }) => id));
  for (const view of audited.views) {
    if (opened.has(view) || !view.behavior.contextMenu?.some((id) => !inMenuBar.has(id))) continue;
    const node = audited.nodeOf(view);
    const isOwn = audited.ownerOf(node) === view;
    if (node.disabled || (isOwn && (node.shortcut?.trim() || takesFocus(node, audited)))) continue;
    const problem =
      'has a context menu that the keyboard cannot open. Make something in it focusable, or list its commands in the menu bar.';
    yield { rule, node, problem };
  }
}
