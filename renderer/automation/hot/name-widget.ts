import { widgetNames } from '../../view/widget-names.ts';

/** A node is set up for these once, so a widget that gains or loses one starts afresh. */
const STRUCTURE = ['state', 'children', 'measure', 'arrange', 'wraps', 'physical'];

/** The build calls this for each top-level variable of an app's module that may hold a widget. */
export function nameWidget(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null || !('layout' in value)) return;
  // A second variable for a widget does not rename it.
  if (!widgetNames.has(value)) widgetNames.set(value, [name, ...STRUCTURE.filter((key) => key in value)].join(' '));
}
