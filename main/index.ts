export type { AppHost } from './app-host.ts';
export { type AppOptions, runApp } from './run-app.ts';
