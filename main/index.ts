export { type AppHost, type AppOptions, runApp } from './run-app.ts';
