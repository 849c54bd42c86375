import type { Color, Theme } from '../../theme/theme.ts';

/** The ink of disabled text or of a disabled icon. In high contrast the usual tokens are as strong as any text. */
export function dimmed({ highContrast }: Theme, kind: 'text' | 'icon'): Color {
  return highContrast ? 'rule' : kind === 'text' ? 'mark' : 'thumb';
}
