const NO_TRANSLATIONS: Readonly<Record<string, string>> = {};

export const OVERLAY_STRINGS = {
  menuBar: 'Menu bar',
  contextMenu: 'Context menu',
  /** For the standard titles and items of drawn menus, by their English text: `{ Edit: 'Rediger', Copy: 'Kopier' }`. */
  menuLabels: NO_TRANSLATIONS,
  clipboardRefused: 'The browser did not allow the clipboard',
  clipboardKeys: 'The keyboard shortcuts for Cut, Copy and Paste still work.',
  notifications: 'Notifications',
  dismissNotification: 'Dismiss',
};

/** One of the standard titles or labels, in the language of these strings. */
export function menuLabel(english: string, { menuLabels }: { readonly menuLabels: typeof NO_TRANSLATIONS }): string {
  return (Object.hasOwn(menuLabels, english) ? menuLabels[english] : undefined) ?? english;
}
