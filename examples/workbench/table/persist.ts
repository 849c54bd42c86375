import { definePersist, fileGrant, type Persist } from 'casement';
import * as z from 'zod/mini';
import { settings } from '../app.ts';
import { GRID, type Model, type Msg } from './model.ts';
import { load } from './update.ts';

/** A table comes back as it was left. Its cells are read from the file again, and never stored. */
export const persist: Persist<Model, Msg> = definePersist({
  version: 1,
  schema: z.object({
    file: z.optional(fileGrant),
    filter: z.string(),
    hidesStatusBar: z.optional(z.boolean()),
    sort: z.optional(z.array(z.object({ column: z.string(), direction: z.enum(['ascending', 'descending']) }))),
    place: z.optional(
      z.object({
        widths: z.array(z.number()),
        selected: z.optional(z.int()),
        anchor: z.optional(z.int()),
        x: z.number(),
        y: z.number(),
      }),
    ),
  }),
  keep({ file, filter, sort, hidesStatusBar, place, content }: Model, view) {
    const offset = view.scrollOffset(GRID);
    const current = content.status === 'ready' &&
      offset && { widths: [...content.widths], selected: content.selected, anchor: content.anchor, ...offset };
    return { file, filter, sort: sort && [...sort], hidesStatusBar, place: current || place };
  },
  restore: (kept, env) => load({ ...kept, settings: env.settings.initial(settings) }),
});
