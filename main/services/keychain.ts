import { messageOf, ServiceError } from '../../shared/errors.ts';
import { Turns } from './files/turns.ts';

/** The part of keytar that is used. */
export interface Keytar {
  getPassword(service: string, account: string): Promise<string | null>;
  setPassword(service: string, account: string, password: string): Promise<void>;
  deletePassword(service: string, account: string): Promise<boolean>;
}

/** What a Keychain needs from the system. */
export interface KeychainSystem {
  readonly platform: NodeJS.Platform;
  load(): Promise<Keytar>;
  /** Asked only on Linux. `undefined` if nothing answers. */
  isLocked(): Promise<boolean | undefined>;
}

/** Whether secrets can be kept on this machine. */
export type KeychainState = 'available' | 'locked' | 'unavailable';

const MESSAGES = {
  locked: 'The keychain is locked, or the user did not allow access to it.',
  unavailable: 'This system has no keychain that the app can reach.',
  failed: 'The keychain refused the request.',
};

/** Keytar passes on the system's sentence without its code. One in another language ends as `failed`. */
function classify(platform: NodeJS.Platform, message: string): keyof typeof MESSAGES {
  if (platform === 'win32') return /logon session does not exist/i.test(message) ? 'unavailable' : 'failed';
  if (platform !== 'darwin') return 'failed';
  if (/interaction is not allowed|user cancell?ed|passphrase you entered is not correct/i.test(message))
    return 'locked';
  return /keychain could not be found|no keychain is available/i.test(message) ? 'unavailable' : 'failed';
}

/** One app's secrets in the system's keychain. They are kept nowhere else, and no error quotes the system's own. */
export class Keychain {
  readonly #service: string;
  readonly #system: KeychainSystem;
  /** A call that waits for the user holds one of Node's four threads. Calls take turns, which leaves one for a probe. */
  readonly #turns = new Turns<string>();

  constructor(service: string, system: KeychainSystem) {
    this.#service = service;
    this.#system = system;
  }

  get(name: string, signal?: AbortSignal): Promise<string | undefined> {
    return this.#inTurn((keytar) => this.#read(keytar, name), signal);
  }

  set(name: string, secret: string, signal?: AbortSignal): Promise<void> {
    return this.#inTurn((keytar) => keytar.setPassword(this.#service, name, secret), signal);
  }

  delete(name: string, signal?: AbortSignal): Promise<boolean> {
    return this.#inTurn(async (keytar) => {
      const wasThere = await keytar.deletePassword(this.#service, name);
      if (!wasThere) await this.#requireUnlocked();
      return wasThere;
    }, signal);
  }

  /** Looks for a name that no secret can have, so that there is nothing for the user to allow. It waits for no call. */
  async probe(): Promise<KeychainState> {
    try {
      await this.#run((keytar) => this.#read(keytar, 'Casement probe'));
      return 'available';
    } catch (error) {
      return error instanceof ServiceError && error.code === 'locked' ? 'locked' : 'unavailable';
    }
  }

  async #read(keytar: Keytar, name: string): Promise<string | undefined> {
    const secret = await keytar.getPassword(this.#service, name);
    if (secret === null) await this.#requireUnlocked();
    return secret ?? undefined;
  }

  #inTurn<Value>(work: (keytar: Keytar) => Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
    return this.#turns.take(this.#service, async () => {
      signal?.throwIfAborted();
      return this.#run(work);
    });
  }

  async #run<Value>(work: (keytar: Keytar) => Promise<Value>): Promise<Value> {
    const keytar = await this.#system.load().catch(() => {
      const needs = this.#system.platform === 'linux' ? 'with it, and the system needs libsecret' : 'with it';
      throw new ServiceError('unavailable', `The keychain's module did not load. The app must be built ${needs}.`);
    });
    return work(keytar).catch(async (error: unknown) => {
      if (error instanceof ServiceError) throw error;
      await this.#requireUnlocked();
      throw failure(classify(this.#system.platform, messageOf(error)));
    });
  }

  /** When a keyring stays locked, libsecret answers as if the secret were absent. */
  async #requireUnlocked(): Promise<void> {
    if (this.#system.platform !== 'linux') return;
    const isLocked = await this.#system.isLocked();
    if (isLocked !== false) throw failure(isLocked ? 'locked' : 'unavailable');
  }
}

function failure(code: keyof typeof MESSAGES): ServiceError {
  return new ServiceError(code, MESSAGES[code]);
}
