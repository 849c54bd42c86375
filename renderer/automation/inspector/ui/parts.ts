import { FONTS } from '../../../text/font.ts';
import type { Child, View } from '../../../view/view.ts';
import { column, row } from '../../../widgets/box.ts';
import { emptyState } from '../../../widgets/feedback/states.ts';
import type { IconShape } from '../../../widgets/icon.ts';
import { scroll } from '../../../widgets/scroll.ts';
import { text } from '../../../widgets/text.ts';
import type { Msg } from './model.ts';

type Children = readonly Child<Msg>[];

/** Two panes side by side, the second of which takes this share of the width. */
export function split(key: string, left: Children, right: Children, share = 0.42): View<Msg> {
  return row({ key, grow: 1 }, [
    column({ grow: 1 - share }, left),
    column({ width: 1, background: 'border' }, []),
    column({ grow: share }, right),
  ]);
}

/** A pane's title, and its controls. */
export function paneHeader(title: string, controls: Children = []): View<Msg> {
  return row({ height: 44, paddingLeft: 12, paddingRight: 8, gap: 6, align: 'center', borderBottom: 'rule' }, [
    text({ role: 'heading', level: 2, font: FONTS.label, lines: 1, grow: 1 }, title),
    ...controls,
  ]);
}

/** What a pane shows while it has nothing to show. */
export function placeholder(shape: IconShape, title: string, description: string): View {
  return emptyState({ grow: 1, icon: shape, title, description });
}

/** A pane of source text. */
export function source(id: string, label: string, content: string): View {
  return scroll({ id: `${id}.view`, label, grow: 1, background: 'background', content: { padding: 12 } }, [
    text({ id }, content),
  ]);
}
