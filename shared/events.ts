import type { RecentFile } from './files.ts';
import type { Appearance } from './theme.ts';

/** Something that happened on the host, in the same form on every platform. */
export type HostEvent =
  | { readonly type: 'appearance'; readonly appearance: Appearance }
  | { readonly type: 'recent-files'; readonly files: readonly RecentFile[] };
