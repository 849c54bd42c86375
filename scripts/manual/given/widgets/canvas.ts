export declare const stations: { id: string; name: string; x: number; y: number }[];
