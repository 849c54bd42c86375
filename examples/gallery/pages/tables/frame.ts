import { column, type View } from 'casement';

/** A border around a table. */
export function framed<Msg>(height: number, content: View<Msg>): View<Msg> {
  return column({ height, padding: 1, radius: 'control', border: 'border' }, [
    column({ grow: 1, radius: 'control', clip: true }, [content]),
  ]);
}
