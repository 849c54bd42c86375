import { app } from 'electron';
import type { ChannelContext } from '../../shared/channels.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { logSecrets } from '../log.ts';
import { Keychain, type KeychainState, type Keytar } from './keychain.ts';
import { isKeyringLocked } from './keyring-lock.ts';
import utility from './keytar.utility.ts';

let keychain: Keychain | undefined;

/** Starts keytar's process if it is not running. */
async function loadKeytar(): Promise<Keytar> {
  // These calls belong to no window, and the handlers read nothing from their context.
  const context = {} as ChannelContext;
  await utility.handler('load')(undefined, context);
  return {
    async getPassword(...input) {
      const secret = await utility.handler('get')(input, context);
      if (secret) logSecrets.add(secret);
      return secret;
    },
    setPassword(service, name, secret) {
      logSecrets.add(secret);
      return utility.handler('set')([service, name, secret], context);
    },
    deletePassword: (...input) => utility.handler('delete')(input, context),
  };
}

/** The running app's keychain, filed under its name. Another profile, such as a test's, must not replace the user's secrets. */
export function appKeychain(): Keychain {
  const profile = app.commandLine.hasSwitch('user-data-dir') ? ` (${app.getPath('userData')})` : '';
  return (keychain ??= new Keychain(app.getName() + profile, {
    platform: process.platform,
    load: loadKeytar,
    isLocked: isKeyringLocked,
  }));
}

/** Whether this app can keep secrets on this machine. It stores nothing, and never rejects. */
export function probeKeychain(): Promise<KeychainState> {
  return appKeychain().probe();
}

export function secretService(): ServiceHandlers {
  return {
    'secrets.get': (name, { pending }) => appKeychain().get(name, pending.signal),
    'secrets.set': ({ name, secret }, { pending }) => appKeychain().set(name, secret, pending.signal),
    'secrets.delete': (name, { pending }) => appKeychain().delete(name, pending.signal),
  };
}
