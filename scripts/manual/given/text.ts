export declare const model: { name: string };
