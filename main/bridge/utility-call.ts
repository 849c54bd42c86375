import type { WindowId } from '../../shared/windows.ts';

/** What main sends a utility process with each call. */
export interface UtilityCall {
  readonly input: unknown;
  readonly window: WindowId;
}

/** The details of a failure that a handler did not mean for the page. */
export const STRAY_EXCEPTION = 'casement:stray-exception';

/** The call by which a utility process has main log an exception that nothing caught. */
export const UNCAUGHT = 'casement:uncaught';
