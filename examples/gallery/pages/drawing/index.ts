import type { Page } from '../../page.ts';

export const drawingPages: readonly Page[] = [];
