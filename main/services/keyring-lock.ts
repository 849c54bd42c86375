import { askBus } from './desktop/session-bus.ts';

const NAME = 'org.freedesktop.secrets';
const PATH = '/org/freedesktop/secrets';

/** Whether the default keyring on Linux is locked, which keytar cannot tell. `undefined` if no Secret Service answers. */
export async function isKeyringLocked(): Promise<boolean | undefined> {
  const keyring = await askBus(NAME, PATH, 'org.freedesktop.Secret.Service.ReadAlias', 'default');
  if (!keyring) return undefined;
  // A new user has no keyring until the first secret is stored, and the path in the reply is then `/`.
  if (!keyring.includes('secrets')) return false;
  const property = ['org.freedesktop.Secret.Collection', 'Locked'];
  const reply = await askBus(NAME, `${PATH}/aliases/default`, 'org.freedesktop.DBus.Properties.Get', ...property);
  return reply?.includes('true');
}
