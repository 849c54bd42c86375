import type { Page } from '../../page.ts';

export const choicePages: readonly Page[] = [];
