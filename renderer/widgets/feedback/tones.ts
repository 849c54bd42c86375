import type { Color } from '../../theme/theme.ts';

/** The ground of each kind of news, and the colour of what stands out on it. */
export const TONES = {
  neutral: { ground: 'pressed', ink: 'text' },
  info: { ground: 'accentSoft', ink: 'accentText' },
  success: { ground: 'successSoft', ink: 'success' },
  warning: { ground: 'warningSoft', ink: 'warning' },
  danger: { ground: 'dangerSoft', ink: 'danger' },
} as const satisfies Record<string, { readonly ground: Color; readonly ink: Color }>;

export type Tone = keyof typeof TONES;
