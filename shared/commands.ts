import * as z from 'zod/mini';
import type { Platform } from './input.ts';
import { line } from './methods/method.ts';
import { ZOOM_COMMANDS } from './zoom.ts';

/** The editing commands that every desktop has, in the order of an Edit menu. */
export const INTENTS = {
  undo: { label: 'Undo', shortcut: 'Mod+Z', group: 'history' },
  redo: { label: 'Redo', shortcut: 'Mod+Shift+Z', group: 'history' },
  cut: { label: 'Cut', shortcut: 'Mod+X', group: 'clipboard' },
  copy: { label: 'Copy', shortcut: 'Mod+C', group: 'clipboard' },
  paste: { label: 'Paste', shortcut: 'Mod+V', group: 'clipboard' },
  'select-all': { label: 'Select All', shortcut: 'Mod+A', group: 'clipboard' },
} as const;

/** A standard editing command. It goes to the focused text control if that can use it, and otherwise to the program. */
export type CommandIntent = keyof typeof INTENTS;

export function isIntent(id: string): id is CommandIntent {
  return Object.hasOwn(INTENTS, id);
}

/** The intents that only the browser can carry out in a text control, because they use the clipboard. */
export function isNativeIntent(id: string): id is 'cut' | 'copy' | 'paste' {
  return id === 'cut' || id === 'copy' || id === 'paste';
}

/** The commands of the find bar, which every window has. `aliases` are further shortcuts. */
export const FIND_COMMANDS = [
  { id: 'casement.find', label: 'Find…', shortcut: 'Mod+F' },
  { id: 'casement.find-next', label: 'Find Next', shortcut: 'Mod+G', aliases: ['F3'] },
  { id: 'casement.find-previous', label: 'Find Previous', shortcut: 'Mod+Shift+G', aliases: ['Shift+F3'] },
] as const;

const BUILT_IN_COMMANDS = [...FIND_COMMANDS, ...ZOOM_COMMANDS];

/** Outside macOS, a window whose program lists nothing of its own has no menu bar. */
export function hasMenuBar(items: readonly MenuItem[], platform: Platform): boolean {
  return (
    platform === 'mac' || !items.every(({ id }) => isIntent(id) || BUILT_IN_COMMANDS.some((each) => each.id === id))
  );
}

/** A program's commands, and those that every window has. */
const MAX_MENU_ITEMS = 1000 + Object.keys(INTENTS).length + BUILT_IN_COMMANDS.length;

export const menuItems = /* @__PURE__ */ z
  .array(
    z.object({
      id: line,
      label: line,
      shortcut: z.optional(line),
      enabled: z.boolean(),
      checked: z.optional(z.boolean()),
      menu: z.optional(line),
      group: z.optional(line),
      submenu: z.optional(z.array(line)),
    }),
  )
  .check(z.maxLength(MAX_MENU_ITEMS));

/** A command as a menu shows it. An intent's id is its name. */
export type MenuItem = z.infer<typeof menuItems>[number];
