export type Msg = { type: 'edited'; text: string };
export declare const model: { text: string };
