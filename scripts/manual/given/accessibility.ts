import type { View } from 'casement';

export declare const points: readonly number[];
export declare function chart(values: readonly number[]): View;
