import { type Child, text, type View, viewOf, type Widget } from 'casement';

const widget: Widget<{ readonly children: readonly Child<unknown>[] }> = {
  layout: () => ({ gap: 8, grow: 1 }),
  children: ({ children }) => [text({ id: 'frame' }, 'first frame'), ...children],
};

export const frame = <Msg>(children: readonly Child<Msg>[]): View<Msg> => viewOf(widget, { children });
