import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide';
import type { Color } from '../../theme/theme.ts';
import type { IconShape } from '../icon.ts';

/** The ground of each kind of news, the colour of what stands out on it, and its icon. */
export const TONES = {
  neutral: { ground: 'pressed', ink: 'text' },
  info: { ground: 'accentSoft', ink: 'accentText', shape: Info },
  success: { ground: 'successSoft', ink: 'success', shape: CircleCheck },
  warning: { ground: 'warningSoft', ink: 'warning', shape: TriangleAlert },
  danger: { ground: 'dangerSoft', ink: 'danger', shape: CircleAlert },
} as const satisfies Record<string, { readonly ground: Color; readonly ink: Color; readonly shape?: IconShape }>;

export type Tone = keyof typeof TONES;
