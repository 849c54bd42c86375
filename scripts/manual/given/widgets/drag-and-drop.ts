import type { View } from 'casement';

export declare const issue: { id: string; title: string }, doneCards: View[];
export declare function cardView(of: typeof issue): View;
