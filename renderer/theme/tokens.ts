/** Corner radii: of a checkbox or a menu item, of a button or a field, of a popup or a card, and of a dialog. */
export const RADII = { small: 4, control: 7, panel: 9, dialog: 12 };

/** Gaps and padding. */
export const SPACES = { xs: 4, s: 8, m: 12, l: 16, xl: 24 };

/** A token, or logical pixels. `full` makes a pill or a circle. */
export type Radius = keyof typeof RADII | 'full' | number;

/** A token, or logical pixels. */
export type Space = keyof typeof SPACES | number;
