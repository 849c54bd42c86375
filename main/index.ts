export type { AppHost } from './app-host.ts';
export { type AppOptions, runApp } from './run-app.ts';
export type { WebViewPolicy, WebViewRequest } from './web-views/policy.ts';
