export { type App, defineApp, type PayloadOf, type Scene, type SceneSpec } from './app.ts';
export { type ErrorCode, type Failure, ServiceError, type ServiceResult } from './errors.ts';
export { type FileGrant, fileGrant, type RecentFile } from './files.ts';
export type { ServiceName } from './services.ts';
export type { WindowCompletion, WindowId, WindowRecord } from './windows.ts';
