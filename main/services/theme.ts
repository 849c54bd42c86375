import { app, nativeTheme, systemPreferences } from 'electron';
import type { Preferences } from '../../shared/host/preferences.ts';
import type { SystemAppearance } from '../../shared/theme.ts';

/** The scheme includes the user's override, which `followTheme` gives to Electron. */
export function currentAppearance(): SystemAppearance {
  return {
    scheme: nativeTheme.shouldUseDarkColors ? 'dark' : 'light',
    highContrast: nativeTheme.shouldUseHighContrastColors,
    // Chromium keeps its first answer, and before Electron is ready that is always no.
    reducedMotion: app.isReady() && systemPreferences.getAnimationSettings().prefersReducedMotion,
  };
}

/** Calls back whenever the system's appearance changes, until the returned function is called. */
export function watchAppearance(changed: (appearance: SystemAppearance) => void): () => void {
  const listener = (): void => changed(currentAppearance());
  // Each window listens, and Node warns of a leak at eleven listeners.
  nativeTheme.setMaxListeners(0).on('updated', listener);
  return () => void nativeTheme.off('updated', listener);
}

/** Keeps Electron's own theme, which frames, menus and dialogs follow, and the host's in step. Call it before any window exists. */
export function followTheme(preferences: Preferences): void {
  preferences.watchTheme((preference) => {
    if (nativeTheme.themeSource !== preference) nativeTheme.themeSource = preference;
  });
  const publish = (): void => preferences.publishAppearance();
  // Main code that listened before Electron was ready heard the desktop's defaults.
  publish();
  watchAppearance(publish);
  // Electron has no event for reduced motion. The user changes it in another app, and then comes back.
  app.on('browser-window-focus', publish);
}
