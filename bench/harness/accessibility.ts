import type { Accessibility } from './benchmark.ts';
import type { Page } from './page.ts';
import { trace } from './trace.ts';

/** Fails unless the browser process receives accessibility updates during `change` exactly when they should be on. */
export async function checkAccessibility(
  page: Page,
  expected: Accessibility,
  change: () => Promise<unknown>,
): Promise<void> {
  const { events } = await trace(page.devTools, ['accessibility'], change);
  const actual = events.some(({ name }) => name.startsWith('BrowserAccessibilityManager::')) ? 'on' : 'off';
  if (actual !== expected) throw new Error(`Accessibility is really ${actual}.`);
}
