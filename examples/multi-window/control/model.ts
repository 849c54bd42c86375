import type { HostEvent, WindowId, WindowRecord } from 'casement';

export interface LogLine {
  readonly serial: number;
  readonly text: string;
  readonly isRejection: boolean;
}

export interface Model {
  readonly windows: readonly WindowRecord[];
  /** Both newest first. */
  readonly completions: readonly LogLine[];
  readonly events: readonly LogLine[];
  readonly lifecycle: string;
  readonly total: number;
  /** The window that the actions go to. It stays after the window closes, to show the rejection. */
  readonly target?: WindowId;
}

export type Action = 'focus' | 'minimize' | 'show' | 'resize' | 'setPrimary' | 'close';
export type Opening =
  | 'tally'
  | 'large'
  | 'shopping'
  | 'ideas'
  | 'palette'
  | 'about'
  | 'platform'
  | 'unknown'
  | 'nameless';

export type Msg =
  | HostEvent
  | { type: 'total'; total: number }
  | { type: 'target'; window: WindowId | undefined }
  | { type: 'act'; action: Action }
  | { type: 'open'; what: Opening }
  | { type: 'quit' };
