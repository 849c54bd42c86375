import type { View } from '../../../view/view.ts';
import { listBox } from '../../../widgets/lists/list-box.ts';
import { text } from '../../../widgets/text.ts';
import type { Span } from '../../../widgets/text/spans.ts';
import type { Msg } from './model.ts';

/** A row of a list or a tree: its words, and the same in their styles. */
export interface Line {
  readonly key: string;
  readonly label: string;
  readonly spans: readonly (string | Span)[];
}

/** The style of the word that says what kind of thing a row is. */
export const KIND = { color: 'accentText', weight: 500 } as const;

/** Puts the parts that have any text on one line. */
export function lineOf(key: string, parts: readonly Span[]): Line {
  const shown = parts.flatMap((part) => (part.text ? { ...part, text: part.text.replaceAll(/\s+/g, ' ') } : []));
  return {
    key,
    label: shown.map((part) => part.text).join(' '),
    spans: shown.flatMap((part, index) => (index > 0 ? ['  ', part] : part)),
  };
}

const itemKey = ({ key }: Line): string => key;
const itemText = ({ label }: Line): string => label;
const renderItem = ({ spans }: Line): View => text({ lines: 1 }, spans);

/** A list that fills its pane, with one selected line. */
export function list(
  id: string,
  label: string,
  items: readonly Line[],
  value: string | undefined,
  onChange: (key: string) => Msg,
): View<Msg> {
  return listBox({ id, label, grow: 1, items, itemKey, itemText, renderItem, selection: { value, onChange } });
}
