/** The browser's zoom factors, from 50% to 300%. */
export const ZOOM_FACTORS = [0.5, 2 / 3, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3] as const;

export const ZOOM_STEPS = ['in', 'out', 'reset'] as const;

export type ZoomStep = (typeof ZOOM_STEPS)[number];

/** The commands that every window has for zooming, in the order of a View menu. */
export const ZOOM_COMMANDS = [
  { id: 'casement.zoom-in', step: 'in', label: 'Zoom In', shortcut: 'Mod++', aliases: ['Mod+='] },
  { id: 'casement.zoom-out', step: 'out', label: 'Zoom Out', shortcut: 'Mod+-' },
  { id: 'casement.zoom-reset', step: 'reset', label: 'Actual Size', shortcut: 'Mod+0' },
] as const;

/** The factor after a step. At either end it stays as it is. */
export function zoomAfter(factor: number, step: ZoomStep): number {
  if (step === 'reset') return 1;
  return (
    (step === 'in' ? ZOOM_FACTORS.find((next) => next > factor) : ZOOM_FACTORS.findLast((next) => next < factor)) ??
    factor
  );
}
