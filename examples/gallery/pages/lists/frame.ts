import { column, FONTS, text, type View } from 'casement';

/** A sample under its title, in a border, with an equal share of its row. */
export function framed<Msg>(title: string, height: number, sample: View<Msg>): View<Msg> {
  return column<View<Msg>>({ grow: 1, gap: 'm' }, [
    text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, title),
    column({ height, border: 'border', radius: 'panel', padding: 1 }, [
      column({ grow: 1, clip: true, radius: 8 }, [sample]),
    ]),
  ]);
}
