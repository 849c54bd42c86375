import { defineApp, defineChannel, type ScenePrograms } from 'casement';
import * as z from 'zod';

export const app = defineApp({
  scenes: { home: { title: 'Home' } },
  primary: 'home',
  channels: { search: defineChannel({ input: z.string(), output: z.array(z.string()) }) },
});
export declare const programs: ScenePrograms<typeof app>;
export declare function searchIndex(query: string): string[];
