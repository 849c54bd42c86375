export { runWeb, type WebOptions } from './run-web.ts';
