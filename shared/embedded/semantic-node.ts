import * as z from 'zod/mini';
import type { SemanticNode, TextEditing } from '../semantics.ts';
import type { Schema } from '../validate.ts';
import { count, described, nodeKey, plainActions, point, range, rect, selection, size } from './parts.ts';

/** A schema for each field, so that a field that the tree gains cannot be left out of the published format. */
type Fields<Value> = { readonly [Name in keyof Value]-?: Schema };

const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const number = z.optional(z.number());
const list = z.readonly(z.array(z.string()));
const names = z.optional(list);

const editing = z.object({
  selection,
  composition: z.optional(range),
  caret: z.optional(rect),
  isPassword: flag,
  multiline: z.optional(z.object({ from: count, length: count, lineHeight: z.number() })),
  direction: z.enum(['ltr', 'rtl']),
  box: rect,
  scrollX: z.number(),
  font: z.string(),
} satisfies Fields<TextEditing>);

/** A SemanticNode on the wire. */
export const semanticNode = z.object({
  key: nodeKey,
  role: described('An ARIA role, or `text` for plain text.', z.string()),
  bounds: described("In CSS pixels, relative to the parent's content.", z.clone(rect)),
  children: list,
  id: text,
  text,
  label: text,
  description: text,
  value: text,
  placeholder: text,
  labels: names,
  describes: names,
  controlledBy: names,
  activeIn: names,
  controls: names,
  activeDescendant: names,
  labelledBy: names,
  describedBy: names,
  actions: z.optional(z.readonly(z.array(z.enum([...plainActions.options, 'set-text', 'set-selection', 'set-value'])))),
  shortcut: text,
  focusHandle: text,
  focusable: z.optional(z.enum(['tab', 'inner'])),
  disabled: flag,
  readOnly: flag,
  selected: flag,
  multiSelectable: flag,
  checked: z.optional(z.literal([true, false, 'mixed'])),
  expanded: flag,
  toggled: flag,
  current: z.optional(z.literal(['page', 'step', 'date', true])),
  hasPopup: z.optional(z.enum(['menu', 'listbox', 'dialog'])),
  hasMenu: flag,
  orientation: z.optional(z.enum(['horizontal', 'vertical'])),
  autocomplete: z.optional(z.literal('list')),
  modal: flag,
  modeless: flag,
  position: number,
  setSize: number,
  busy: flag,
  invalid: flag,
  required: flag,
  live: z.optional(z.enum(['polite', 'assertive'])),
  level: number,
  sort: z.optional(z.enum(['ascending', 'descending'])),
  range: z.optional(z.object({ min: z.number(), max: z.number(), now: number })),
  rowCount: number,
  columnCount: number,
  rowIndex: number,
  columnIndex: number,
  dragRegion: flag,
  typable: flag,
  editing: z.optional(editing),
  language: text,
  clip: number,
  sticky: flag,
  stickyStart: flag,
  scroll: z.optional(z.object({ offset: point, extent: size })),
} satisfies Fields<SemanticNode>);
