import type { View } from 'casement';

export declare const newProjectButton: View;
export declare const error: Error;
