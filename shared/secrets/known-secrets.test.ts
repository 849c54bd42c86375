import { expect, test } from 'vitest';
import { isQuoted, KnownSecrets } from './known-secrets.ts';

function conceal(line, ...secrets) {
  const known = new KnownSecrets();
  for (const secret of secrets) known.add(secret);
  return known.conceal(line);
}

test.each([
  ['as it is', (secret) => secret],
  ['in JSON', (secret) => JSON.stringify(secret).slice(1, -1)],
  ['in SQL', (secret) => secret.replaceAll("'", "''")],
  ['in a URL', encodeURIComponent],
  ['in a form', (secret) => new URLSearchParams({ a: secret }).toString().slice(2)],
])('a secret is masked %s', (_, write) => {
  for (const secret of ['hunter2', 'o\'k "é"!', 'correct horse \\ battery 🐎'])
    expect(conceal(`<${write(secret)}> failed`, secret)).toBe('<[redacted]> failed');
});

test('a part of a long secret is masked, and secrets that overlap are one mask', () => {
  expect(conceal('"correct ho"... is not valid JSON', 'correct horse battery')).toBe(
    '"[redacted]"... is not valid JSON',
  );
  expect(conceal('<abcdef>', 'abcd', 'cdef')).toBe('<[redacted]>');
});

test('a short secret is masked only as a word, and not once it has been typed on', () => {
  expect(conceal('at a stack', 'a', '')).toBe('at [redacted] stack');
  expect(conceal('at a stack', 'a', 'at', 'atom')).toBe('at a stack');
});

test.each([
  ['pin_427', true],
  ['密码427错误', true],
  ['line 14270', false],
  ['é427', false],
])('a short secret in %j is found by the page and masked by the host alike', (line, isSecret) => {
  expect([isQuoted('427', line), conceal(line, '427') !== line]).toEqual([isSecret, isSecret]);
});

test('a huge line is cut, and shows nothing of a secret at the cut', () => {
  expect(conceal(`${'x'.repeat(65_530)}hunter2${'x'.repeat(1e6)}`, 'hunter2')).toBe(`${'x'.repeat(65_530)}[redacted]…`);
});
