import type { Page } from '../../page.ts';

export const structurePages: readonly Page[] = [];
