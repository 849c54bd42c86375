import type { Permission, PermissionState } from '../../../shared/desktop.ts';
import type { Platform } from '../../../shared/input.ts';

/** What one of Chromium's requests needs. None means that nothing can grant it. */
export function permissionsFor(request: string, mediaTypes: readonly string[] = []): readonly Permission[] {
  if (request === 'geolocation' || request === 'geolocation-approximate') return ['location'];
  if (request === 'midi' || request === 'midiSysex') return ['midi'];
  // Capturing the screen is a request for media too, with no types.
  if (request !== 'media' || !mediaTypes.every((type) => type === 'video' || type === 'audio')) return [];
  return mediaTypes.map((type) => (type === 'video' ? 'camera' : 'microphone'));
}

/** The state of a permission, from the system's own status, where it keeps one, and the answer to Casement's prompt. */
export function permissionState(
  platform: Platform,
  system: string | undefined,
  answer: boolean | undefined,
): PermissionState {
  if (system === 'denied' || system === 'restricted') return 'denied';
  // macOS has asked the user about this very app. Windows has only one switch for all desktop apps.
  if (platform === 'mac' && system === 'granted') return 'granted';
  return answer === undefined ? 'prompt' : answer ? 'granted' : 'denied';
}
