import { defineUtility } from '../../shared/utility.ts';
import type { Keytar } from './keychain.ts';

const load = async (): Promise<Keytar> => (await import('keytar')).default;

/** A call that waits at the keychain's prompt cannot be cancelled, and would keep main from ending. So keytar runs here. */
export default defineUtility(() => ({
  load: () => load().then(() => {}),
  get: async (input: Parameters<Keytar['getPassword']>) => (await load()).getPassword(...input),
  set: async (input: Parameters<Keytar['setPassword']>) => (await load()).setPassword(...input),
  delete: async (input: Parameters<Keytar['deletePassword']>) => (await load()).deletePassword(...input),
}));
