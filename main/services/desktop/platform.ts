import type { Availability } from '../../../shared/capabilities.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { Platform } from '../../../shared/input.ts';

export const PLATFORM: Platform =
  process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux';

/** NaN outside Electron. */
export const ELECTRON_MAJOR: number = Number.parseInt(process.versions.electron, 10);

/** Fails a call for the reason that its service's probe gives. */
export function requireAvailable(availability: Availability): void {
  if (!availability.available) throw new ServiceError('unavailable', availability.reason);
}
