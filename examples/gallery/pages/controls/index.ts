import type { Page } from '../../page.ts';

export const controlPages: readonly Page[] = [];

export const feedbackPages: readonly Page[] = [];
