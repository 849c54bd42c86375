import * as z from 'zod/mini';
import { placement } from './windows.ts';

const checkpoint = z.object({ version: z.int(), value: z.optional(z.unknown()) });

/** What a program's `persist` keeps, with the version of its schema. */
export type Checkpoint = z.infer<typeof checkpoint>;

export const savedWindow = z.object({
  /** Names the window across launches. */
  id: z.string().check(z.regex(/^[\w-]+$/)),
  scene: z.string(),
  key: z.optional(z.string()),
  /** Windows are restored in this order, so that a parent comes before its children. */
  order: z.int(),
  parent: z.optional(z.string()),
  primary: z.boolean(),
  placement: z.optional(placement),
  minimized: z.optional(z.literal(true)),
  checkpoint: z.optional(checkpoint),
});

/** All that is stored of a window. Its payload and its title are not. */
export type SavedWindow = z.infer<typeof savedWindow>;
