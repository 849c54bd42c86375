export { combobox, type ComboboxProps, type FreeTextComboboxProps } from './combobox.ts';
export { commandPalette, type CommandPaletteProps } from './command-palette.ts';
export { dateField, type DateFieldProps } from './date-field.ts';
export type { Choice, ChoiceGroup, Choices } from './listing.ts';
export { numberField, type NumberFieldProps } from './number-field.ts';
export type { Weekday } from './plain-date.ts';
export { select, type SelectProps } from './select.ts';
