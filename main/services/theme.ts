import { nativeTheme } from 'electron';
import type { Appearance } from '../../shared/theme.ts';

export function currentAppearance(): Appearance {
  return { scheme: nativeTheme.shouldUseDarkColors ? 'dark' : 'light' };
}

/** Calls back whenever the system's appearance changes, until the returned function is called. */
export function watchAppearance(changed: (appearance: Appearance) => void): () => void {
  const listener = (): void => changed(currentAppearance());
  // Each window listens, and Node warns of a leak at eleven listeners.
  nativeTheme.setMaxListeners(0).on('updated', listener);
  return () => void nativeTheme.off('updated', listener);
}
