import type { ServiceContext } from './services/context.ts';

/**
 * Each is called before any window opens. `ready` resolves once the host takes requests.
 * A development build adds to this before the app's own code runs. In a release build it stays empty.
 */
export const mainExtensions: ((context: ServiceContext, ready: Promise<void>) => void)[] = [];

/** `casement dev` restarts an app with the same command line, whose files and links must not be opened again. */
export const firstLaunch = { isRepeat: false };
