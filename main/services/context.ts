import type { BrowserWindow } from 'electron';
import type { App } from '../../shared/app.ts';
import type { WindowOwners } from '../../shared/host/window-host.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { ElectronWindow } from '../windows/electron-window.ts';
import type { Grants } from './grants.ts';

/** What a service can be built from. Each takes only the fields that it needs. */
export interface ServiceContext {
  readonly app: App;
  readonly owners: WindowOwners<ElectronWindow>;
  readonly grants: Grants;
  /** The folder of the user's data. */
  readonly profile: string;
  browserWindowOf(this: void, window: WindowId): BrowserWindow | undefined;
}
