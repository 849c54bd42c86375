export { runWeb, type WebOptions } from './run-web.ts';
export { type EmbeddedOptions, runEmbedded } from './run-embedded.ts';
export type { EmbedderTransport } from '../../embedded/embedder-link.ts';
export type { AppMessage } from '../../../shared/embedded/from-app.ts';
export type { EmbedderMessage } from '../../../shared/embedded/from-embedder.ts';
