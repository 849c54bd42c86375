import { type BoxProps, column, type View } from 'casement';

/** An outline that stands for a window around a sample. */
export function frame<Msg>(props: BoxProps, content: View<Msg>): View<Msg> {
  return column({ ...props, border: 'border', radius: 'panel', padding: 1 }, [
    column({ grow: 1, height: 'auto', clip: true, radius: 8 }, [content]),
  ]);
}
