import type { Scene } from '../app.ts';
import type { HostWallClock } from '../clock.ts';
import type { Size } from '../geometry.ts';
import type { Platform } from '../input.ts';
import type { Patch } from '../patch.ts';
import type { Port } from '../protocol.ts';
import type { SavedWindow } from '../saved-window.ts';
import type { KnownSecrets } from '../secrets/known-secrets.ts';
import type { SystemAppearance } from '../theme.ts';
import type { Placement } from '../windows.ts';
import type { SettingsFile } from './settings-store.ts';
import type { WindowFacts } from './window-registry.ts';

/** What the platform does for one window. */
export interface PlatformWindow {
  /** Called once the page has drawn its first frame. */
  reveal(): void;
  focus(): void;
  show(): void;
  minimize(): void;
  resize(size: Size): void;
  setTitle(title: string): void;
  /** Where the window is, if the platform has a desktop. */
  placement(): Placement | undefined;
  /** Starts the page again, which then connects again. */
  reload(): void;
  /** Has the page free its renderer session. */
  disposeRenderer(): void;
  /** Frees the native window and all in it. Harmless if it is already gone. */
  destroy(): void;
}

/** What a platform reports about one of its windows. */
export type PlatformEvent =
  | { readonly type: 'connected'; readonly port: Port }
  | { readonly type: 'changed'; readonly facts: WindowFacts }
  /** The window has come to rest after a move or a resize. */
  | { readonly type: 'placed' }
  | { readonly type: 'crashed'; readonly reason: string }
  | { readonly type: 'close-requested' }
  /** The native window has gone, without asking. */
  | { readonly type: 'closed' };

/** What a new native window is to be like. */
export interface WindowSpec<Native> {
  readonly scene: Scene;
  readonly title: string;
  /** The size of the content, unless there is a placement. */
  readonly size: Size;
  readonly placement: Placement | undefined;
  /** Whether the placement is this very window's, and not just that of the last window of its scene. */
  readonly isRestored: boolean;
  readonly parent: Native | undefined;
}

/** Where windows are kept between launches. Only saving or confirming a checkpoint may throw, and its page is then told. */
export interface WindowStorage {
  load(): SavedWindow[];
  /** `patches` lead from what was last saved under this id in this launch, if anything was. */
  save(window: SavedWindow, patches: readonly Patch[]): void;
  /** For a storage that saves in the background: waits for that, and rejects if the window's last save failed. */
  confirm?(id: string): Promise<void>;
  remove(id: string): void;
  /** Keeps a window's data where a person can find it, and no launch will. */
  setAside(id: string): void;
  placementOf(scene: string): Placement | undefined;
  savePlacement(scene: string, placement: Placement): void;
}

/** What Electron, or a stand-in for it, supplies to the window host. */
export interface HostPlatform<Native extends PlatformWindow> {
  readonly name: Platform;
  readonly clock: HostWallClock;
  readonly storage: WindowStorage;
  /** It zooms by itself, as a browser does, so a window has no zoom commands and leaves their keys alone. */
  readonly keepsZoom?: boolean;
  appearance(): SystemAppearance;
  settingsFile(name: 'settings' | 'theme' | 'zoom'): SettingsFile;
  log(line: string): void;
  /** What `log` masks. Pages add the passwords that they send. */
  readonly logSecrets?: KnownSecrets;
  /** Makes a hidden window that runs the app's page. It must not call `report` before it returns. */
  createWindow(spec: WindowSpec<Native>, report: (event: PlatformEvent) => void): Native;
  /** Ends the app. Every window has closed. */
  exit(): void;
}
