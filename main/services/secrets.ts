import { app } from 'electron';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { Keychain, type KeychainState } from './keychain.ts';

let keychain: Keychain | undefined;

/** The running app's keychain, filed under its name. */
export function appKeychain(): Keychain {
  return (keychain ??= new Keychain(app.getName(), {
    platform: process.platform,
    load: async () => (await import('keytar')).default,
    isLocked: async () => (await import('./keyring-lock.ts')).isKeyringLocked(),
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
