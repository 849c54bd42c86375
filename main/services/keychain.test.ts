import { expect, test } from 'vitest';
import { Keychain } from './keychain.ts';

test.each([
  ['darwin', 'User interaction is not allowed.', undefined, 'locked'],
  ['darwin', 'User canceled the operation.', undefined, 'locked'],
  ['darwin', 'A default keychain could not be found.', undefined, 'unavailable'],
  ['darwin', 'An unknown error occurred.', undefined, 'failed'],
  ['win32', 'A specified logon session does not exist.', undefined, 'unavailable'],
  ['win32', 'The stub received bad data.', undefined, 'failed'],
  ['linux', 'Anything', true, 'locked'],
  ['linux', 'Anything', undefined, 'unavailable'],
  ['linux', 'Anything', false, 'failed'],
])('on %s, "%s" with the lock %s is %s, and is not quoted', async (platform, message, isLocked, code) => {
  const setPassword = (_, __, secret) => Promise.reject(new Error(`${message} ${secret}`));
  const keychain = new Keychain('App', {
    platform,
    load: async () => ({ setPassword }),
    isLocked: async () => isLocked,
  });
  await expect(keychain.set('token', 'hunter2')).rejects.toMatchObject({
    code,
    message: expect.not.stringContaining('hunter2'),
  });
});

test('a module that does not load makes the keychain unavailable', async () => {
  const keychain = new Keychain('App', { platform: 'linux', load: () => Promise.reject(new Error('No libsecret')) });
  await expect(keychain.get('token')).rejects.toMatchObject({ code: 'unavailable' });
  expect(await keychain.probe()).toBe('unavailable');
});

test('a probe does not wait for a call that waits for the user', async () => {
  const getPassword = (_, name) => (name === 'token' ? new Promise(() => {}) : Promise.resolve(null));
  const keychain = new Keychain('App', { platform: 'darwin', load: async () => ({ getPassword }) });
  void keychain.get('token');
  expect(await keychain.probe()).toBe('available');
});
