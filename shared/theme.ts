export type ColorScheme = 'light' | 'dark';

export const THEME_PREFERENCES = ['system', 'light', 'dark'] as const;

/** The user's choice for this app: to follow the system, or to override it. */
export type ThemePreference = (typeof THEME_PREFERENCES)[number];

/** What the desktop asks of an app's look. */
export interface SystemAppearance {
  readonly scheme: ColorScheme;
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
}

/** How the app looks at the moment. `scheme` is the one in effect, after the preference. */
export interface Appearance extends SystemAppearance {
  readonly preference: ThemePreference;
}

export const DEFAULT_APPEARANCE: Appearance = {
  scheme: 'light',
  highContrast: false,
  reducedMotion: false,
  preference: 'system',
};

/** Main fills a native window with this colour, so that it matches the first frame. */
export function windowBackground({ scheme, highContrast }: Omit<SystemAppearance, 'reducedMotion'>): `#${string}` {
  if (scheme === 'light') return '#ffffff';
  return highContrast ? '#000000' : '#141518';
}
