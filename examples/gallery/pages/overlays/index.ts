import type { Page } from '../../page.ts';

export const overlayPages: readonly Page[] = [];
