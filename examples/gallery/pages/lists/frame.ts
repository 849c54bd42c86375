import { column, FONTS, text, type View } from 'casement';
import { frame } from '../../page.ts';

/** A sample under its title, in a border, with an equal share of its row. */
export function framed<Msg>(title: string, height: number, sample: View<Msg>): View<Msg> {
  return column<View<Msg>>({ grow: 1, gap: 'm' }, [
    text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, title),
    frame({ height }, sample),
  ]);
}
