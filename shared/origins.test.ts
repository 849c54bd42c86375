import { expect, test } from 'vitest';
import { hostLabelOf, originsOf } from './origins.ts';

test.each([
  '*',
  'https:',
  'https://*.example.com',
  'https://example.com/',
  'https://a; script-src *',
  'file://a',
  'a.com',
])('%s is not an origin', (origin) =>
  expect(() => originsOf({ id: 'home', origins: [origin] })).toThrow(`Scene "home" lists "${origin}"`),
);

test('scenes whose ids differ only in case or punctuation get different hosts', () => {
  const hosts = ['aB', 'ab', 'a-42-', 'a.b', 'a_b'].map((id) => new URL(`https://${hostLabelOf({ id })}.app`).host);
  expect(new Set(hosts).size).toBe(5);
});
