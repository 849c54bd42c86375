import type { ChannelContext } from 'casement';

export type People = { name: string }[];
export declare function findPeople(text: string, signal: AbortSignal): Promise<People>;
export declare function openDatabase(): { search: typeof findPeople };
export declare function ticks(interval: number, context: ChannelContext<number>): Promise<void>;
