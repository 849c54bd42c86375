import {
  button,
  checkbox,
  column,
  defineProgram,
  FONTS,
  memo,
  type Program,
  row,
  scroll,
  text,
  textField,
  type View,
} from '../../renderer/index.ts';
import { TOOLBAR_HEIGHT } from './setup.ts';

interface Line {
  readonly name: string;
  readonly isDone: boolean;
}

export interface Model {
  readonly lines: readonly Line[];
  readonly isShown: boolean;
  readonly isDark: boolean;
}

export type Msg =
  | { readonly type: 'show' | 'theme' }
  | { readonly type: 'edit'; readonly index: number; readonly change: Partial<Line> };

/** A row, a label, a field, a checkbox and a button. What those build inside themselves is not counted. */
const VIEWS_PER_LINE = 5;

function lineView({ name, isDone }: Line, index: number): View<Msg> {
  const edit = (change: Partial<Line>): Msg => ({ type: 'edit', index, change });
  const label = `Item ${index + 1}`;
  return row({ gap: 12, align: 'center' }, [
    text({ width: 90, font: FONTS.label }, label),
    textField({ id: `name.${index}`, label, grow: 1, value: name, onChange: (value) => edit({ name: value }) }),
    checkbox({ id: `done.${index}`, label: 'Done', value: isDone, onChange: (value) => edit({ isDone: value }) }),
    button({ id: `reset.${index}`, label: 'Reset', onPress: edit({ name: '', isDone: false }) }),
  ]);
}

/** A form of this many views in a plain scroll view, with nothing virtual. */
export function formProgram(views: number): Program<Model, Msg> {
  const lines = Array.from({ length: views / VIEWS_PER_LINE }, (_, index) => ({
    name: `Part ${index}`,
    isDone: false,
  }));
  return defineProgram({
    init: (): [Model] => [{ lines, isShown: false, isDark: false }],
    update(model, message: Msg, env) {
      if (message.type === 'edit') {
        const line = model.lines[message.index];
        return [line ? { ...model, lines: model.lines.with(message.index, { ...line, ...message.change }) } : model];
      }
      if (message.type === 'show') return [{ ...model, isShown: !model.isShown }];
      return [{ ...model, isDark: !model.isDark }, env.theme.set(model.isDark ? 'light' : 'dark')];
    },
    view: (model) =>
      column({ role: 'main', grow: 1 }, [
        row({ height: TOOLBAR_HEIGHT, paddingX: 16, gap: 8, align: 'center', background: 'surface' }, [
          button({ id: 'show', label: 'Show or hide', onPress: { type: 'show' } }),
          button({ id: 'theme', label: 'Light or dark', onPress: { type: 'theme' } }),
        ]),
        model.isShown &&
          scroll(
            { id: 'form', grow: 1, background: 'background', content: { padding: 16, gap: 8 } },
            model.lines.map((line, index) => memo(lineView, line, index)),
          ),
      ]),
  });
}
