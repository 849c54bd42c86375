import {
  type ActionCommand,
  type BoxProps,
  type Child,
  column,
  FONTS,
  type MessageOf,
  row,
  type Subscription,
  text,
  type View,
} from 'casement';

/** A change to a page's model: the fields that differ. */
export type Patch<Model> = Partial<Model>;

/** One page of the gallery: a small program whose messages are changes to its model. */
export interface Page<Model extends object = object> {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly initial: Model;
  view(this: void, model: Model): View<Patch<NoInfer<Model>>>;
  commands?(this: void, model: Model): readonly ActionCommand<Patch<NoInfer<Model>>>[];
  subscriptions?(this: void, model: Model): readonly Subscription<Patch<NoInfer<Model>>>[];
  /** Changes to the model that show more, such as an open dialog. Each is checked like the page itself. */
  readonly states?: Readonly<Record<string, Patch<NoInfer<Model>>>>;
}

export function definePage<Model extends object>(page: Page<Model>): Page {
  return page;
}

/** An outline that stands for a window around a sample. */
export function frame<Msg>(props: BoxProps, content: View<Msg>): View<Msg> {
  return column({ ...props, border: 'border', radius: 'panel', padding: 1 }, [
    column({ grow: 1, height: 'auto', clip: true, radius: 8 }, [content]),
  ]);
}

/** A page's sections, from top to bottom. */
export function sections<C extends Child<unknown>>(children: readonly C[]): View<MessageOf<C>> {
  return column({ gap: 28 }, children);
}

/** A titled group of samples, side by side unless they are `stacked`. */
export function section<C extends Child<unknown>>(
  title: string,
  children: readonly C[],
  { stacked = false } = {},
): View<MessageOf<C>> {
  return column<View<MessageOf<C>>>({ gap: 12 }, [
    text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, title),
    stacked ? column({ gap: 12 }, children) : row({ gap: 12, wrap: true, align: 'center' }, children),
  ]);
}
