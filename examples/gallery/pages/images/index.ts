import type { Page } from '../../page.ts';

export const imagePages: readonly Page[] = [];
