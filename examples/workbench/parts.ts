import {
  button,
  type Child,
  type Color,
  column,
  dialog,
  FONTS,
  icon,
  type IconShape,
  row,
  text,
  type View,
} from 'casement';
import { FileWarning, RotateCw } from 'lucide';
import type { CommonMsg } from './common.ts';

/** The style of a subtitle, and of the texts in a status bar. */
export const CAPTION = { font: FONTS.caption, color: 'muted', lines: 1 } as const;

export function problemDialog(problem: string | undefined): View<CommonMsg> | undefined {
  if (problem === undefined) return undefined;
  const dismiss = { type: 'problem', problem: undefined } as const;
  return dialog({ id: 'problem', title: 'That did not work', description: problem, alert: true, onDismiss: dismiss }, [
    row({ justify: 'end' }, [button({ id: 'problem.dismiss', label: 'OK', variant: 'primary', onPress: dismiss })]),
  ]);
}

/** An icon on a rounded square. */
export function tile(
  shape: IconShape,
  size: number,
  background: Color = 'accentSoft',
  color: Color = 'accentText',
): View {
  return column({ width: size, height: size, radius: size / 4, background, align: 'center', justify: 'center' }, [
    icon({ size: size < 40 ? 16 : 24, color }, shape),
  ]);
}

/** The strip at the top of a document's window: its icon, its name over a subtitle, and its controls. */
export function header<Msg>(
  shape: IconShape,
  id: string,
  name: string,
  subtitle: Child,
  controls: readonly Child<Msg>[],
): View<Msg> {
  return row<Child<Msg>>({ height: 56, paddingX: 12, gap: 10, align: 'center', borderBottom: 'border' }, [
    tile(shape, 32),
    column({ grow: 1 }, [
      text({ id, role: 'heading', font: { size: 14, weight: 600, lineHeight: 20 }, lines: 1 }, name),
      subtitle,
    ]),
    ...controls,
  ]);
}

/** The strip at the bottom of a window. */
export function footer(children: readonly Child[]): View {
  return row(
    { height: 32, paddingX: 12, gap: 16, align: 'center', background: 'surface', borderTop: 'border' },
    children,
  );
}

/** Stands in for a file that could not be read. Its parts get the ids `<scene>.error` and `<scene>.retry`. */
export function failed(scene: string, title: string, message: string): View<{ type: 'load' }> {
  return column({ grow: 1, align: 'center', justify: 'center', gap: 16, padding: 24, paddingBottom: 56 }, [
    tile(FileWarning, 48, 'dangerSoft', 'danger'),
    column({ width: 440, gap: 4 }, [
      text({ role: 'heading', level: 2, font: FONTS.heading, textAlign: 'center' }, title),
      text({ id: `${scene}.error`, role: 'alert', color: 'muted', textAlign: 'center' }, message),
    ]),
    button({ id: `${scene}.retry`, label: 'Try again', icon: RotateCw, autofocus: true, onPress: { type: 'load' } }),
  ]);
}
