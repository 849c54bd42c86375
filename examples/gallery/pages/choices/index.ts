import type { Page } from '../../page.ts';
import { commandPalettePage } from './command-palette.ts';
import { dateFieldPage, numberFieldPage } from './fields.ts';
import { comboboxPage, selectPage } from './lists.ts';

export const choicePages: readonly Page[] = [
  selectPage,
  comboboxPage,
  numberFieldPage,
  dateFieldPage,
  commandPalettePage,
];
