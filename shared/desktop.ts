/** What a page can ask the user for. */
export const PERMISSIONS = ['camera', 'microphone', 'location', 'midi'] as const;

/** Something that a page may use only once the user has agreed. */
export type Permission = (typeof PERMISSIONS)[number];

/** `prompt` means that the user has not been asked yet. */
export type PermissionState = 'granted' | 'denied' | 'prompt';

/** What an app opts in to on the desktop, as `desktop` in `defineApp`. */
export interface DesktopSpec {
  /** The URL schemes that `links.open` takes besides http, https and mailto. */
  readonly linkSchemes?: readonly string[];
  /** What the app may ask the user for. All else is denied without a prompt. */
  readonly permissions?: readonly Permission[];
  /** The types of file that the app may become the default for, such as `text/csv`. */
  readonly mimeTypes?: readonly string[];
}
