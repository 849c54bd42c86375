export { app, programs } from './hosts.ts';
export { runEmbedded } from 'casement/web';
export declare const shell: {
  postMessage(text: string): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
};
