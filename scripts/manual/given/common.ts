// What every page's samples may take for granted, unless the page's own file here says otherwise.
import type { Environment } from 'casement';
import type { HeadlessWindow } from 'casement/testing';

export declare const env: Environment;
export declare const ui: HeadlessWindow;
