import type { RecentFile } from './files.ts';
import type { Appearance } from './theme.ts';
import type { WindowChange, WindowCompletion, WindowId, WindowRecord } from './windows.ts';

/** Something that happened on the host, in the same form on every platform. */
export type HostEvent =
  // These four are states. A new listener hears the current one at once.
  | { readonly type: 'appearance'; readonly appearance: Appearance }
  | { readonly type: 'windows'; readonly windows: readonly WindowRecord[] }
  /** The app is in the foreground while one of its windows has the focus. */
  | { readonly type: 'lifecycle'; readonly state: 'foreground' | 'background' }
  | { readonly type: 'recent-files'; readonly files: readonly RecentFile[] }
  /** `record` is the window after the change, or as it last was. */
  | { readonly type: 'window'; readonly window: WindowId; readonly change: WindowChange; readonly record: WindowRecord }
  /** A window request has ended, whoever made it. */
  | { readonly type: 'completion'; readonly completion: WindowCompletion }
  /** A link that the app was asked to open. It waits for a listener, and then goes to only one. */
  | { readonly type: 'route'; readonly url: string };

export type HostEventOf<Type extends HostEvent['type']> = Extract<HostEvent, { readonly type: Type }>;

export const HOST_EVENT_TYPES = [
  'appearance',
  'windows',
  'lifecycle',
  'recent-files',
  'window',
  'completion',
  'route',
] as const satisfies readonly HostEvent['type'][];
