import { clamp } from '../../shared/geometry.ts';
import type { KeyInput, Platform } from '../../shared/input.ts';
import { erasedStart, graphemeEnd, graphemeStart, wordBoundary } from './boundaries.ts';
import { boundaryIn, caretAt, caretOf, type Editor, rangeOf, replace, select } from './editor.ts';
import { caretNear, caretRect, type Rows } from './rows.ts';
import type { Caret } from './text-line.ts';

export interface KeySetting {
  readonly platform: Platform;
  readonly rows: Rows;
  /** How far Page Up and Page Down go. Absent in a control of one line. */
  readonly page: number | undefined;
  /** A password's words would give away where its spaces are. */
  readonly hasWords: boolean;
}

/** A line ends at a line break, and wraps into rows. `next-line-edge` goes on from an edge, where `line-edge` stays. */
type Unit = 'grapheme' | 'word' | 'row-edge' | 'row' | 'page' | 'line' | 'line-edge' | 'next-line-edge' | 'document';

/** `left` and `right` go forward or back with the direction of the paragraph. */
type Binding = readonly [action: 'move' | 'erase', unit: Unit, direction: -1 | 1 | 'left' | 'right'];

const COMMON: Readonly<Record<string, Binding>> = {
  ArrowLeft: ['move', 'grapheme', 'left'],
  ArrowRight: ['move', 'grapheme', 'right'],
  ArrowUp: ['move', 'row', -1],
  ArrowDown: ['move', 'row', 1],
  PageUp: ['move', 'page', -1],
  PageDown: ['move', 'page', 1],
  Home: ['move', 'row-edge', -1],
  End: ['move', 'row-edge', 1],
  Backspace: ['erase', 'grapheme', -1],
  Delete: ['erase', 'grapheme', 1],
};

const PC: Readonly<Record<string, Binding>> = {
  ...COMMON,
  'Ctrl+ArrowLeft': ['move', 'word', 'left'],
  'Ctrl+ArrowRight': ['move', 'word', 'right'],
  'Ctrl+ArrowUp': ['move', 'line', -1],
  'Ctrl+ArrowDown': ['move', 'line', 1],
  'Ctrl+Home': ['move', 'document', -1],
  'Ctrl+End': ['move', 'document', 1],
  'Ctrl+Backspace': ['erase', 'word', -1],
  'Ctrl+Delete': ['erase', 'word', 1],
};

const MAC: Readonly<Record<string, Binding>> = {
  ...COMMON,
  Home: ['move', 'document', -1],
  End: ['move', 'document', 1],
  'Alt+ArrowLeft': ['move', 'word', 'left'],
  'Alt+ArrowRight': ['move', 'word', 'right'],
  'Alt+ArrowUp': ['move', 'next-line-edge', -1],
  'Alt+ArrowDown': ['move', 'next-line-edge', 1],
  'Meta+ArrowLeft': ['move', 'row-edge', 'left'],
  'Meta+ArrowRight': ['move', 'row-edge', 'right'],
  'Meta+ArrowUp': ['move', 'document', -1],
  'Meta+ArrowDown': ['move', 'document', 1],
  'Alt+Backspace': ['erase', 'word', -1],
  'Alt+Delete': ['erase', 'word', 1],
  'Meta+Backspace': ['erase', 'row-edge', -1],
  'Meta+Delete': ['erase', 'row-edge', 1],
  'Ctrl+a': ['move', 'line-edge', -1],
  'Ctrl+e': ['move', 'line-edge', 1],
  'Ctrl+b': ['move', 'grapheme', -1],
  'Ctrl+f': ['move', 'grapheme', 1],
  'Ctrl+p': ['move', 'row', -1],
  'Ctrl+n': ['move', 'row', 1],
  'Ctrl+h': ['erase', 'grapheme', -1],
  'Ctrl+d': ['erase', 'grapheme', 1],
  'Ctrl+k': ['erase', 'line-edge', 1],
};

/** How a key moves the caret or erases, if it does. */
export function bindingOf(input: KeyInput, platform: Platform, isMultiline: boolean): Binding | undefined {
  const { key, shift, ctrl, alt, meta } = input;
  const isMac = platform === 'mac';
  const name = `${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${meta ? 'Meta+' : ''}${key.length === 1 ? key.toLowerCase() : key}`;
  const bindings = isMac ? MAC : PC;
  // Shift+Delete cuts, which the host does.
  const binding = !Object.hasOwn(bindings, name) || (name === 'Delete' && shift && !isMac) ? undefined : bindings[name];
  // A control of one line leaves these to whatever is around it, such as a list of suggestions.
  return !isMultiline && (binding?.[1] === 'row' || binding?.[1] === 'page') ? undefined : binding;
}

/** What a key does to a text, or `undefined` if it is not an editing key. */
export function pressKey(editor: Editor, input: KeyInput, setting: KeySetting): Editor | undefined {
  const binding = bindingOf(input, setting.platform, setting.page !== undefined);
  if (!binding) return undefined;
  const [action, unit, toward] = binding;
  const { shift } = input;
  const isMac = setting.platform === 'mac';

  const isRtl = setting.rows.rowOf(caretOf(editor)).line.direction === 'rtl';
  const direction = typeof toward === 'number' ? toward : (toward === 'left') === isRtl ? 1 : -1;
  const { from, to } = rangeOf(editor.selection);
  if (action === 'erase') {
    const isBackspace = unit === 'grapheme' && direction < 0;
    const reach = isBackspace
      ? boundaryIn(editor.doc, from, erasedStart)
      : step(editor, unit, direction, setting).offset;
    // At the edge of a line, erasing to the edge joins it to its neighbour.
    const other = reach === from ? step(editor, 'grapheme', direction, setting).offset : reach;
    const range = from < to ? { from, to } : rangeOf({ anchor: from, head: other });
    return replace(editor, { ...range, text: '' });
  }

  const { anchor, head } = editor.selection;
  const edge = direction < 0 ? from : to;
  const collapses = from < to && !shift;
  if (collapses && unit === 'grapheme') return select(editor, caretAt(edge));
  // macOS leaves a selection by the end that faces the way, and the others by the end that has the caret.
  const start = collapses && isMac && edge !== head ? select(editor, caretAt(edge)) : editor;
  const isVertical = unit === 'row' || unit === 'page' || unit === 'line';
  const column = collapses && from !== head ? { offset: from } : caretOf(editor);
  const goalX = isVertical ? (editor.goalX ?? caretRect(setting.rows, column).x) : undefined;
  const { base, line } = setting.rows.rowOf(caretOf(start));
  // A selection that takes in a row's end has its caret on the next row already.
  const isBelow = collapses && unit === 'row' && direction > 0 && start.selection.head === base + line.from;
  const { offset, side } = isBelow ? caretOf(start) : step({ ...start, goalX }, unit, direction, setting);
  const hasMoved = offset !== head || collapses;
  const selection = { anchor: shift ? anchor : offset, head: offset };
  return { ...select(editor, selection, side), goalX: hasMoved ? goalX : (goalX ?? editor.goalX) };
}

function step(editor: Editor, unit: Unit, direction: -1 | 1, { rows, page, platform, hasWords }: KeySetting): Caret {
  const { doc, goalX = 0 } = editor;
  const { head } = editor.selection;
  const end = { offset: direction < 0 ? 0 : doc.length };
  switch (unit) {
    case 'grapheme':
      return {
        offset: boundaryIn(doc, head, (text, at) =>
          direction < 0 ? graphemeStart(text, at - 1) : graphemeEnd(text, at),
        ),
      };
    case 'word':
      return hasWords
        ? { offset: boundaryIn(doc, head, (text, at) => wordBoundary(text, at, direction, platform === 'windows')) }
        : end;
    case 'row-edge': {
      // A field lays out only a part of a long text.
      if (page === undefined) return end;
      const { base, line } = rows.rowOf(caretOf(editor));
      return direction < 0 ? { offset: base + line.from, side: 'after' } : { offset: base + line.to, side: 'before' };
    }
    case 'row':
    case 'page': {
      const distance =
        unit === 'row' || !page ? rows.lineHeight : Math.max(rows.lineHeight, page - (page % rows.lineHeight));
      const { y: top } = rows.rowOf(caretOf(editor));
      const isAtEdge = direction < 0 ? top <= rows.rowAt(0).y : top >= rows.rowAt(rows.height).y;
      if (isAtEdge) return platform === 'windows' ? caretOf(editor) : end;
      // Laying out the row that is aimed at can move the one that the caret is in.
      rows.rowAt(top + direction * distance);
      return caretNear(rows, {
        x: goalX,
        y: rows.rowOf(caretOf(editor)).y + direction * distance + rows.lineHeight / 2,
      });
    }
    case 'line': {
      const { from, to } = doc.lineAt(head);
      const offset = direction < 0 ? from - 1 : to + 1;
      if (offset < 0 || offset > doc.length) return end;
      return caretNear(rows, { x: goalX, y: rows.rowOf({ offset }).y + rows.lineHeight / 2 });
    }
    case 'line-edge':
    case 'next-line-edge': {
      const line = doc.lineAt(unit === 'line-edge' ? head : clamp(head + direction, 0, doc.length));
      return { offset: direction < 0 ? line.from : line.to };
    }
    case 'document':
      return end;
  }
}
