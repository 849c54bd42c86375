export { type App, defineApp, defineStore, type PayloadOf, type Scene, type SceneSpec, type Store } from './app.ts';
export type { Availability, HostCapabilitySummary } from './capabilities.ts';
export type { DesktopSpec, Permission, PermissionState } from './desktop.ts';
export {
  type AppChannel,
  type ChannelContext,
  type ChannelHandler,
  type ChannelHandlers,
  defineChannel,
  defineStream,
} from './channels.ts';
export { defineUtility, type Utility } from './utility.ts';
export type { HostEvent, HostEventOf } from './events.ts';
export type { OpenOptions, WindowActions } from './window-actions.ts';
export { Cancelled, type ErrorCode, type Failure, ServiceError, type ServiceResult } from './errors.ts';
export { type FileGrant, fileGrant, type RecentFile } from './files.ts';
export type { FileContent, FileState, FileVersion, SaveTarget, WriteOptions } from './files.ts';
export type { ServiceName } from './services.ts';
export { defineSettings, type Settings, type SettingsOf } from './settings.ts';
export type { Appearance, ColorScheme, ThemePreference } from './theme.ts';
export type { WindowChange, WindowCompletion, WindowId, WindowRecord } from './windows.ts';
