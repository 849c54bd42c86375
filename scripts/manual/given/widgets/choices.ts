import type { ActionCommand, Choices } from 'casement';

export declare const options: Choices;
export declare const model: { city?: string; price?: number; due?: string; isPaletteOpen: boolean };
export declare function commands(of: typeof model): ActionCommand<{ type: 'save' }>[];
