import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import {
  defineApp,
  defineChannel,
  defineProgram,
  defineStore,
  text,
  textField,
  watchStore,
} from '../../renderer/index.ts';
import { launchHeadless } from '../index.ts';

const PASSWORD = 'tr0ub4dor & "3"';
const app = defineApp({
  scenes: {
    login: { title: 'Login', channels: ['send'], services: ['stores'] },
    other: { title: 'Other', services: ['stores'] },
  },
  primary: 'login',
  channels: { send: defineChannel({ input: z.unknown(), output: z.unknown() }) },
  stores: { last: defineStore({ initial: '', action: z.string(), update: (_, action) => action }) },
});

function refuse(what) {
  throw new Error(`Refused <${what}>`);
}

/** Types a password and submits it, which empties the field. Gives the log. */
async function logOf(effectsOf, send?, password = PASSWORD) {
  const login = defineProgram({
    init: () => [''],
    update: (typed, message, env) => (message === true ? ['', ...effectsOf(typed, env)] : [message]),
    view: (value) =>
      textField({ id: 'password', label: 'Password', password: true, value, onChange: (next) => next, onSubmit: true }),
  });
  const other = defineProgram({
    init: () => [0],
    update: (model, state) => (state ? refuse(state) : [model]),
    view: () => text({}, 'Other'),
    subscriptions: () => [watchStore(app.stores.last, (state) => state)],
  });
  const headless = launchHeadless(app, { login: () => login, other: () => other }, { channels: { send } });
  onTestFinished(() => headless.close());
  await headless.open(app.scenes.other);
  const ui = await headless.open(app.scenes.login);
  await ui.fill('password', password);
  await ui.act('password', { type: 'submit' });
  return headless.log.join('\n');
}

const sending = (wrap) => (password, env) => [env.channels.call(app.channels.send, wrap(password))];

test.each([
  ['the input', (password) => password, refuse],
  ['a field', (password) => ({ users: [{ name: 'ada', password }] }), async ({ users }) => refuse(users[0].password)],
  ['a value in a Map', (password) => new Map([['a', password]]), (map) => refuse(map.get('a'))],
  ['a part of a string', (password) => `ada:${password}:${password}!`, (line) => refuse(line.split(':')[1])],
  ['within JSON', (password) => JSON.stringify({ password }), (json) => refuse(JSON.parse(json).password)],
  ['in a URL already', encodeURIComponent, refuse],
  ['put in a URL', (password) => password, (password) => refuse(encodeURIComponent(password))],
])('a password that is %s is masked in a handler’s exception', async (_, wrap, handler) => {
  expect(await logOf(sending(wrap), handler)).toContain('Refused <[redacted]>');
});

test.each([
  ['in a URL', encodeURIComponent],
  ['in part', (password) => password.slice(0, 10)],
])('a password that the page’s own error quotes %s is masked', async (_, quote) => {
  expect(await logOf((password) => refuse(quote(password)))).toContain('Refused <[redacted]>');
});

test('a PIN that is sent as a number is masked', async () => {
  expect(await logOf(sending(Number), refuse, '739104')).toContain('Refused <[redacted]>');
});

test('a password is masked in the exception of a later call, and the rest of an input is not', async () => {
  let kept;
  const log = await logOf(
    (password, env) => [{ password }, { user: 'ada' }].map((input) => env.channels.call(app.channels.send, input)),
    ({ password, user }) => (password ? void (kept = password) : refuse(`${user} ${kept}`)),
  );
  expect(log).toContain('Refused <ada [redacted]>');
});

test('a password that reaches another window through a store is masked in that window’s lines', async () => {
  const log = await logOf((password, env) => [env.stores.dispatch(app.stores.last, password)]);
  expect(log).toContain('[other] Error: Refused <[redacted]>');
});
