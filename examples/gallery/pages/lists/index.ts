import type { Page } from '../../page.ts';

export const listPages: readonly Page[] = [];
