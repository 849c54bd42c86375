import type { MenuItem } from '../../shared/commands.ts';
import type { KeyInput, Platform } from '../../shared/input.ts';
import { ZOOM_COMMANDS, zoomStepOf } from '../../shared/zoom.ts';
import { hostTask } from '../runtime/service-task.ts';
import type { TreeHost } from '../view/tree.ts';
import { findByShortcut, parseShortcut } from './shortcut.ts';

/** The View menu's items for zooming, beside a window's other commands. */
export function zoomItems(others: readonly MenuItem[], platform: Platform): MenuItem[] {
  return ZOOM_COMMANDS.map(({ id, label, shortcuts }) => {
    const shortcut = isTaken(shortcuts, others, platform) ? undefined : shortcuts[0];
    return { id, label, shortcut, enabled: true, menu: 'View', group: 'casement.zoom' };
  });
}

/** The id of the zoom command that a key press means. */
export function zoomIdFor(input: KeyInput, others: readonly MenuItem[], platform: Platform): string | undefined {
  const keys = ZOOM_COMMANDS.flatMap(({ id, shortcuts }) => shortcuts.map((shortcut) => ({ id, shortcut, shortcuts })));
  const found = findByShortcut(keys, input, platform);
  return found && !isTaken(found.shortcuts, others, platform) ? found.id : undefined;
}

/** Asks the host to zoom, if that is what the command is for, and says whether it was. */
export function zoomFor(id: string, host: TreeHost): boolean {
  const step = zoomStepOf(id);
  if (step) host.load(hostTask('page.zoom', step), () => {});
  return step !== undefined;
}

/**
 * A command with one of the shortcuts takes them all, even while it is disabled. Otherwise a diagram that is at its
 * own limit, or that knows only `+`, would have the window grow around it.
 */
function isTaken(shortcuts: readonly string[], others: readonly MenuItem[], platform: Platform): boolean {
  return shortcuts.some((shortcut) =>
    findByShortcut(others, { type: 'key', ...parseShortcut(shortcut, platform) }, platform),
  );
}
