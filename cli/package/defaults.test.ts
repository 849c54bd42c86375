import { expect, test } from 'vitest';
import { builderDefaults } from './defaults.ts';

test.each([
  ['runApp(app, { webViews: { persistent: ["mail"] } })', true],
  ['a(b,{webViews:{persistent:c}})', true],
  ['const webViews = { persistent };', true],
  ['policy.persistent = ["mail"]', true],
  ['policy["persistent"] ??= scenes', true],
  ['JSON.parse(`{"persistent":["mail"]}`)', true],
  ['if (policy.persistent === undefined) options.persistent = true', false],
  ['watch(path, { persistent: false }); watch(path,{persistent:!1}); policy.persistent?.includes(id)', false],
])('with %s in main, the encryption of cookies is %s', (code, isOn) => {
  expect(builderDefaults({ name: 'notes' }, '45.0.0', '', code).electronFuses.enableCookieEncryption).toBe(isOn);
});
