import type { MenuItem } from '../commands.ts';
import type { FileGrant } from '../files.ts';
import type { Size } from '../geometry.ts';
import type { InputEvent, Platform } from '../input.ts';
import type { SemanticsActionRequest, SemanticsCommit, SemanticsReceipt } from '../semantics.ts';
import type { WindowCompletion, WindowId, WindowRecord, WindowRequest } from '../windows.ts';
import type { DialogAnswer } from './dialog-script.ts';
import type { Finding } from './finding.ts';

/** What a user does, or text that they type a key at a time. */
export type DriverInput = InputEvent | { readonly type: 'typing'; readonly text: string };

/** What an armed window reports. `tree` replaces all that came before it. */
export type PageEvent =
  | { readonly type: 'tree' | 'commit'; readonly commit: SemanticsCommit }
  | { readonly type: 'frame'; readonly count: number };

/**
 * What a page waits for as it settles. While the user is being asked something, any task may be waiting for the answer,
 * so it waits only for calls about windows, dialogs and files, or, behind a real dialog, for nothing.
 */
export type Patience = 'tasks' | 'finite' | 'nothing';

export interface PageSettled {
  /** It had nothing to wait for from the start. */
  readonly wasIdle: boolean;
  readonly isHoldingClose: boolean;
}

/** The commands in a window's menu bar, and in the context menu that is open over it. */
export interface WindowMenus {
  readonly bar: readonly MenuItem[];
  readonly context: readonly MenuItem[];
}

/** The calls that a page of a development build answers. */
export interface PageMethods {
  /** A stream of PageEvents. The page's diagnostics are armed for as long as one runs. */
  watch(input: undefined): never;
  act(request: SemanticsActionRequest): SemanticsReceipt;
  input(events: readonly DriverInput[]): void;
  audit(input: undefined): Finding[];
  /** Answers once the page has no task left and has drawn and published. */
  settle(patience: Patience): PageSettled;
}

/** An open window, and which page it runs. A window whose page has died and not come back has none. */
export interface WindowState extends WindowRecord {
  readonly page: number | undefined;
}

/** The calls that the main process of a development build answers. */
export interface AppMethods {
  /** The first call. Nothing else is answered before it has given the right token. */
  hello(token: string): { readonly platform: Platform };
  /** A stream of the lists of WindowStates. */
  windows(input: undefined): never;
  request(request: WindowRequest): WindowCompletion;
  /** Passes a call on to a window's page. */
  page(call: { readonly window: WindowId; readonly method: keyof PageMethods; readonly input: unknown }): unknown;
  /** Answers once no page has a task left, and no window is opening or closing. Its progress is the busy WindowIds. */
  settle(input: undefined): void;
  /** A PNG file, in base64. */
  screenshot(window: WindowId): string;
  /** The id of a window's `webContents`. */
  contents(window: WindowId): number;
  /** A stream of DialogReports. Dialogs are scripted for as long as one runs. */
  dialogs(input: undefined): never;
  answerDialog(answer: DialogAnswer): void;
  grant(path: string): FileGrant;
  menus(window: WindowId): WindowMenus;
  choose(choice: { readonly window: WindowId; readonly id: string }): void;
  /** The nearest size that a window's scene allows, and the zoom by which its page's pixels are larger. */
  fit(wanted: { readonly window: WindowId; readonly size: Size }): Size & { readonly zoom: number };
  /** Answers once the windows have agreed or refused, or one is asking the user. */
  quit(input: undefined): void;
}

/** Where a development build goes, within the app's folder. */
export const DEVELOPMENT_BUILD = '.casement/development';

/** Beside a development build's `package.json` while it runs. It holds the path of the app's private folder. */
export const CHANNEL_POINTER = 'channel';

/** The variables that a development build reads. */
export const ENVIRONMENT = {
  /** Where to write the pointer instead. */
  pointer: 'CASEMENT_CHANNEL',
  /** The app's source folder, for a build that does not lie in it. */
  source: 'CASEMENT_SOURCE',
  /** A JSON list of DialogAnswers. If it is set, dialogs are scripted from the start, until the last driver has gone. */
  dialogs: 'CASEMENT_DIALOGS',
} as const;

/** In the private folder, which only the user who started the app can open. */
export const CHANNEL_FILE = 'channel.json';

export interface ChannelFile {
  /** A Unix socket or a named pipe. */
  readonly address: string;
  readonly token: string;
}
