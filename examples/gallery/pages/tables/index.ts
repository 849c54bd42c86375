import type { Page } from '../../page.ts';

export const tablePages: readonly Page[] = [];
