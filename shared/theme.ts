export type ColorScheme = 'light' | 'dark';

/** How the desktop looks at the moment. */
export interface Appearance {
  readonly scheme: ColorScheme;
}

/** Main fills a native window with this colour, so that it matches the first frame. */
export const WINDOW_BACKGROUND: Readonly<Record<ColorScheme, `#${string}`>> = { light: '#ffffff', dark: '#141518' };
