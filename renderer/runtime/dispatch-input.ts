import type { Point } from '../../shared/geometry.ts';
import type { InputEvent, KeyInput } from '../../shared/input.ts';
import type { CommandRouter } from '../commands/command-router.ts';
import type { Finder } from '../find/finder.ts';
import { bubble, deliver, eventPath, isTypedInto } from '../input/deliver.ts';
import { isPlain, opensContextMenu } from '../input/keys.ts';
import { pointBelow } from '../semantics/actions.ts';
import type { SemanticTree } from '../semantics/semantic-tree.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';

/** The parts of a window that input can reach. */
interface InputTargets {
  readonly tree: Tree;
  readonly semantics: SemanticTree;
  readonly commands: CommandRouter;
  readonly finder: Finder;
}

/** Routes input through a settled tree, and says whether anything used it. */
export function dispatchInput(targets: InputTargets, event: InputEvent): boolean {
  const { pointer, focus } = targets.tree;
  switch (event.type) {
    case 'pointer-down':
    case 'pointer-move':
    case 'pointer-up':
      return pointer.handle(event);
    case 'pointer-leave':
      pointer.leave();
      return false;
    case 'pointer-cancel':
      pointer.release();
      return false;
    case 'file-drag':
    case 'file-drag-leave':
    case 'file-drop':
      return pointer.dragFiles(event);
    case 'wheel':
      return pointer.wheel(event, event.deltaX, event.deltaY);
    case 'context-menu':
      return showContextMenu(targets, event.at);
    case 'key':
      return pressKey(targets, event);
    case 'replace-text':
    case 'insert-text':
    case 'set-selection':
      return bubble(focus.node, event) !== undefined;
  }
}

function pressKey(targets: InputTargets, event: KeyInput): boolean {
  const { tree, commands, finder } = targets;
  const { focus } = tree;
  if (isPlain(event) && event.key !== 'Shift') focus.show(true);
  if (tree.pointer.drag.pressKey(event)) return true;
  const hears = (overlay: Node): boolean =>
    focus.canReach(overlay) && deliver(overlay, { type: 'window-key', input: event });
  if (tree.overlays.toReversed().some(hears)) return true;
  const isEscape = event.key === 'Escape' && isPlain(event);
  // The find bar lies over a dialog, and so closes first.
  if (isEscape && focus.modal && finder.close()) return true;
  if (focus.rove(event)) return true;
  const taker = bubble(focus.node ?? focus.parked?.parent ?? focus.modal, event);
  // The user has gone on to work with the widget's own selection.
  if (taker?.widget.selectedText) tree.pointer.selection.clear();
  if (taker) return true;
  if (isTypedInto(focus.node, event)) return false;
  if (event.key === 'Tab' && isPlain(event)) {
    focus.advance(event.shift ? -1 : 1);
    return true;
  }
  if (isEscape && finder.close()) return true;
  return opensContextMenu(event) ? showContextMenu(targets, undefined) : commands.pressKey(event);
}

/** At a point, or else under whatever has the focus. */
function showContextMenu({ tree, semantics, commands }: InputTargets, at: Point | undefined): boolean {
  const { pointer, focus, root } = tree;
  if (at) return commands.showContextMenu(pointer.contextPress(at), at, false);
  const below = pointBelow(semantics, tree, semantics.focus);
  return commands.showContextMenu(eventPath(focus.node ?? focus.modal ?? root.children[0]), below, true);
}
