import type { Platform } from '../../../shared/input.ts';

/** A notification's body. Linux's daemons read it as markup if they list `body-markup`, and otherwise show it as it is. */
export function notificationBody(text: string, daemonCapabilities: readonly string[]): string {
  if (!daemonCapabilities.includes('body-markup')) return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** On every system, Electron takes a single `&` as the mark of an access key. */
export function menuLabel(text: string): string {
  return text.replaceAll('&', '&&');
}

/** Windows strips access keys from a tray item's tooltip twice. */
export function trayTooltip(text: string, platform: Platform): string {
  return platform === 'windows' ? text.replaceAll('&', '&&&') : text;
}
