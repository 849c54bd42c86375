import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redacted } from './redact.ts';
import { redactText } from '../secrets/redact-text.ts';

// Put together here, so that no line of this file looks like a real key to a scanner.
const body = (length) => 'a1B2c3D4e5'.repeat(20).slice(0, length);
const key = (prefix, length = 36) => prefix.join('') + body(length);
const base64 = (text) => Buffer.from(text).toString('base64');
const jwt = [{ alg: 'HS256' }, { sub: 'ada' }, body(30)]
  .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  .join('.');
const armour = (edge) => ['-----', edge, ' RSA PRIVATE', ' KEY-----'].join('');
const OPEN_AI = key(['sk', '-']);

const KEYS = [
  OPEN_AI,
  key(['sk', '-ant-api03-']),
  key(['sk', '_live_']),
  key(['rk', '_test_']),
  ...'pousr'.split('').map((kind) => key(['gh', kind, '_'])),
  key(['github', '_pat_', body(22), '_']),
  key(['gl', 'pat-'], 20),
  ...'bpas'.split('').map((kind) => key(['xox', kind, '-1234-5678-'])),
  ['AK', 'IA', body(16).toUpperCase()].join(''),
  key(['AI', 'za'], 35),
  key(['ya', '29.']),
  key(['npm', '_']),
  key(['hf', '_']),
  key(['SG', '.', body(22), '.'], 43),
  jwt,
  `${armour('BEGIN')}\n${body(64)}\n${body(20)}==\n${armour('END')}`,
];

/** Each text has `§` where the secret goes. */
const PLACED = [
  ['Authorization: Bearer §', 'opaque'],
  ['Send Bearer §.', body(20)],
  ['{"authorization":"Basic §"}', base64('ada:pw')],
  ['Use Basic § here', base64('ada:lovelace')],
  ['postgres://ada:§@db.example/main', 'p@ss:w0rd'],
  ['redis://:§@cache.example', 'swordfish'],
  ['https://§@git.example/repo', body(40)],
  ['https://maps.example/?key=§&zoom=3', body(24)],
  ['https://api.example/?access_token=§&page=2', 'abc'],
  ['password=§', 'hunter2'],
  ['Password: §', 'пароль'],
  ['DB_PASSWORD=§\nDB_HOST=localhost', 'a&b;c,d!'],
  ['export AWS_SECRET_ACCESS_KEY=§ && run', `${body(20)}/+${body(18)}`],
  ['SECRET_KEY_BASE = §', 'abc'],
  ['Server=db;Pwd=§;Port=1', 'swordfish'],
  ['{"user":"ada","password":"§","n":1}', String.raw`two \"words\" \\`],
  ['{"token":§,"n":1}', '123456'],
  [String.raw`"{\"apiKey\":\"§\",\"n\":1}"`, 'two words'],
  ["clientSecret: '§', next", 'two words'],
  ["config['api_key'] = `§`", 'two words'],
  ['password = "§', 'cut short'],
  ['login(token=§)', 'abc'],
  ['mysql --password § --host db', 'swordfish'],
  ['Key:\n§', `${armour('BEGIN')}\n${body(64)}`],
  [String.raw`"first\n§"`, OPEN_AI],
];

const INNOCENT = [
  'task-list',
  'task-list-item-with-a-long-name-2',
  'risk-assessment-2024-final-v2',
  'sk-learn-pipeline-notes',
  'project.42.open',
  'settings.password.reset',
  'Forgot your password?',
  'Password:',
  '{"text":"Password:","role":"term"}',
  'Password: must be at least 8 characters',
  'Unexpected token: }',
  'max_tokens=100 token_type=opaque',
  'if (password === other)',
  '{"password":"","secret":null,"credentials":{"user":"ada"}}',
  'The bearer of bad news uses Bearer authentication',
  'Basic settings, Basic JavaScript, basic plan',
  'https://example.com:8080/a?email=ada@example.com',
  'ssh://git@example.com:22/repo',
  '3f2b8c1e-7a4d-4e0b-9c55-0d1f2a3b4c5d 9fceb02d0ae598e95dc970b74767f19372d61af8',
  '-----BEGIN PUBLIC KEY-----',
];

describe('a text', () => {
  test.each(KEYS.map((secret) => [secret.slice(0, 8), secret]))('loses a key like %s, and no more', (_, secret) => {
    expect(redactText(`Use ${secret}, or ("${secret}").`)).toBe('Use [redacted], or ("[redacted]").');
  });

  test.each(PLACED)('loses only the secret in %j', (text, secret) => {
    expect(redactText(text.replace('§', secret))).toBe(text.replace('§', '[redacted]'));
  });

  test.each(INNOCENT)('%j stays as it is', (text) => expect(redactText(text)).toBe(text));

  const fragments = [
    ...KEYS,
    ...PLACED.flatMap(([text]) => text.split('§')),
    ...'[redacted]|[redacted-1]|token|Bearer |://|sk-|eyJ'.split('|'),
    ...' \n"\'`\\=:@.,-&'.split(''),
  ];
  const mixed = fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...fragments), weight: 5 }, fc.string()), { maxLength: 12 })
    .map((parts) => parts.join(''));

  test('is not changed by a second redaction', () => {
    const property = fc.property(mixed, (text) => {
      const once = redacted({ text, id: text, [text]: 1, node: { role: 'textbox', label: text, value: text } });
      expect(redacted(once)).toEqual(once);
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });

  test('loses a key whatever stands around it', () => {
    const property = fc.property(mixed, mixed, (before, after) => {
      expect(redactText(`${before} ${['gh', 'p_'].join('')}${'Z9'.repeat(18)} ${after}`)).not.toContain('Z9Z9');
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test('loses a key of any length', () => {
    expect(redactText(`${OPEN_AI}${'a'.repeat(1e7)}!`)).toBe('[redacted]!');
  });

  // Quadratic time would take minutes, and so run past the test's own limit.
  test.each([
    ...'a| |-|\\|.|sk-|eyJ|eyJaaaaaaaaa-|://a:|://|bearer |basic |SG.|?key='.split('|'),
    ...'token|token=|token="|token=\\"|token: a |--token'.split('|'),
    armour('BEGIN'),
  ])('of half a million characters of %j is redacted in linear time', { timeout: 30_000 }, (unit) => {
    const run = unit.repeat(5e5 / unit.length);
    for (const lead of ['', 'token=', 'token="', 'Bearer ', 'a://b:'])
      expect(redactText(`${OPEN_AI} ${lead}${run}`).slice(0, 10)).toBe('[redacted]');
  });
});

describe('data', () => {
  test('loses secrets in its values, in its names and under a telling name, and is itself left alone', () => {
    const data = { list: [`a ${OPEN_AI}`, 1, null], [OPEN_AI]: true, apiKey: 'plain', password: '', tokens: 'many' };
    const before = structuredClone(data);
    const result = redacted(data);
    expect(result).toMatchObject({
      list: ['a [redacted]', 1, null],
      apiKey: '[redacted]',
      password: '',
      tokens: 'many',
    });
    expect(JSON.stringify(result)).not.toContain(OPEN_AI);
    expect(data).toEqual(before);
  });

  test('keeps nodes apart that differ only in a secret, and keeps the references to them', () => {
    const [a, b] = KEYS.map((secret) => `7/${secret}`);
    const tree = redacted({
      key: '7',
      children: [a, b].map((each) => ({ key: each, id: `${each}.copy`, parent: '7' })),
    });
    const [first, second] = tree.children;
    expect(first.key).toMatch(/^7\/\[redacted-\d+\]$/);
    expect(first.id).toBe(`${first.key}.copy`);
    expect(second.key).not.toBe(first.key);
    expect(redacted({ children: [a, b], labelledBy: [b], parent: a })).toEqual({
      children: [first.key, second.key],
      labelledBy: [second.key],
      parent: first.key,
    });
  });

  test.each([
    [{ name: 'API key' }, '[redacted]'],
    [{ label: 'Password for Ada' }, '[redacted]'],
    [{ name: 'Access token (optional)' }, '[redacted]'],
    [{ name: 'Key', placeholder: 'Paste your secret…' }, '[redacted]'],
    [{ name: 'Kennwort', id: 'login.password' }, '[redacted]'],
    [{ name: 'Token name' }, 'plain'],
    [{ name: 'Search passwords' }, 'plain'],
    [{ name: 'Password', role: 'status' }, 'plain'],
  ])('gives the value of a text control with %j as %s', (node, value) => {
    expect(redacted({ role: 'textbox', value: 'plain', ...node }).value).toBe(value);
  });

  test('moves a selection with the text, so that it tells no length', () => {
    const value = `a ${OPEN_AI} z`;
    const selected = (anchor, head) =>
      redacted({ role: 'textbox', value, editing: { selection: { anchor, head }, scrollX: 90 } }).editing;
    expect(selected(1, value.length)).toEqual({ selection: { anchor: 1, head: 14 }, scrollX: 0 });
    expect(selected(30, value.length - 1).selection).toEqual({ anchor: 12, head: 13 });
  });
});
