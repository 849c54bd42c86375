import { expect, test, vi } from 'vitest';
import { mayNavigate } from './policy.ts';

vi.mock('../log.ts', () => ({ logError() {} }));

const asker = { scene: 'a', window: 1, view: 'web' };
const SITE = 'https://example.invalid/';

test.each([
  ['no policy', undefined, SITE, false],
  ['a yes', () => true, SITE, true],
  ['a promise', async () => true, SITE, false],
  ['a policy that throws', () => JSON.parse('?'), SITE, false],
  ['no policy', undefined, 'casement://web/a.html', true],
  ['a yes', () => true, 'casement://web.app/index.html', false],
  ['a yes', () => true, 'file:///a.txt', false],
  ['a yes', () => true, 'javascript:1', false],
  ['a yes', () => true, 'https://', false],
])('with %s, navigation is decided safely (%#)', (_, navigate, url, isAllowed) => {
  expect(mayNavigate({ navigate }, asker, url, true)).toBe(isAllowed);
});
