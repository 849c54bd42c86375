/** The browser's zoom factors, from 50% to 300%. */
export const ZOOM_FACTORS = [0.5, 2 / 3, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3] as const;

export const ZOOM_STEPS = ['in', 'out', 'reset'] as const;

export type ZoomStep = (typeof ZOOM_STEPS)[number];

/** The commands that every window has for zooming, in the order of a View menu, which shows the first shortcut of each. */
export const ZOOM_COMMANDS = [
  { id: 'casement.zoom-in', step: 'in', label: 'Zoom In', shortcuts: ['Mod++', 'Mod+='] },
  { id: 'casement.zoom-out', step: 'out', label: 'Zoom Out', shortcuts: ['Mod+-'] },
  { id: 'casement.zoom-reset', step: 'reset', label: 'Actual Size', shortcuts: ['Mod+0'] },
] as const;

/** What a command does to the zoom, if it is one of those. */
export function zoomStepOf(id: string): ZoomStep | undefined {
  return ZOOM_COMMANDS.find((command) => command.id === id)?.step;
}

/** The factor after a step. At either end it stays as it is. */
export function zoomAfter(factor: number, step: ZoomStep): number {
  if (step === 'reset') return 1;
  return (
    (step === 'in' ? ZOOM_FACTORS.find((next) => next > factor) : ZOOM_FACTORS.findLast((next) => next < factor)) ??
    factor
  );
}
