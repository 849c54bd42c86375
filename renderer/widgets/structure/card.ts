import type { ContainerStyle } from '../../layout/layout-style.ts';
import { FONTS } from '../../text/font.ts';
import type { Child, MessageOf, View } from '../../view/view.ts';
import { column, row, type ViewProps } from '../box.ts';
import { text } from '../text.ts';

export interface CardProps<Action, Footer> extends ViewProps {
  /** The heading, and the name of the group. */
  readonly title?: string;
  readonly description?: string;
  /** Of the heading. The default is 3. */
  readonly level?: number;
  /** Beside the title. */
  readonly actions?: readonly Action[];
  /** In a row at the bottom, at its end. */
  readonly footer?: readonly Footer[];
  /** How the children are arranged. The default is a padded column. */
  readonly content?: ContainerStyle;
}

const TITLE = { ...FONTS.heading, size: 14, lineHeight: 20 };

/** A raised box for things that belong together, with an optional header and footer. */
export function card<
  C extends Child<unknown> = never,
  A extends Child<unknown> = never,
  F extends Child<unknown> = never,
>(
  { title, description, level = 3, actions, footer, content, ...props }: CardProps<A, F>,
  children: readonly C[],
): View<NoInfer<MessageOf<C | A | F>>> {
  const hasHeader = (title ?? description ?? actions) !== undefined;
  const hasBody = children.some(Boolean);
  const header = row({ padding: 'l', paddingBottom: hasBody ? 'm' : 'l', gap: 's', align: 'start' }, [
    column({ grow: 1, width: 'auto', gap: 2 }, [
      title !== undefined && text({ role: 'heading', level, font: TITLE }, title),
      description !== undefined && text({ color: 'muted' }, description),
    ]),
    ...(actions ?? []),
  ]);
  const body = {
    grow: 1,
    height: 'auto',
    gap: 'm',
    padding: hasBody ? 'l' : 0,
    paddingTop: hasHeader ? 0 : undefined,
  } as const;
  return column<Child<unknown>>({ ...props, label: title, background: 'raised', border: 'border', radius: 'panel' }, [
    hasHeader && header,
    column({ ...body, ...content }, children),
    footer &&
      row({ paddingX: 'l', paddingY: 'm', gap: 's', justify: 'end', align: 'center', borderTop: 'border' }, footer),
  ]) as View<MessageOf<C | A | F>>;
}
