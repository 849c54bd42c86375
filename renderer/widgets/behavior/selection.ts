import type { KeyInput, Modifiers, Platform } from '../../../shared/input.ts';
import type { Items } from './roving.ts';

/** Names an item for as long as it exists, wherever it stands. */
export type ItemKey = string | number;

/** The selected key or keys from the model, and how others are proposed. */
export type KeySelection<Key extends ItemKey, Msg> =
  | { readonly multiple?: false; readonly value: Key | undefined; onChange(this: void, key: Key): Msg }
  | { readonly multiple: true; readonly value: ReadonlySet<Key>; onChange(this: void, keys: ReadonlySet<Key>): Msg };

/** What to do with an item: select it alone, toggle it, select from the anchor to it, add that range, or select all. */
export type Gesture = 'only' | 'toggle' | 'range' | 'add-range' | 'all';

/** The items that a selection is of. */
export interface KeyedItems<Key extends ItemKey> extends Omit<Items, 'current'> {
  keyAt(this: void, index: number): Key;
}

/** Whether Command is down on macOS, or Control elsewhere. */
function holdsMod({ ctrl, meta }: Modifiers, platform: Platform): boolean {
  return platform === 'mac' ? meta : ctrl;
}

/** Whether a selection holds a key. */
export function isSelected<Key extends ItemKey>(selection: KeySelection<Key, unknown> | undefined, key: Key): boolean {
  return selection?.multiple ? selection.value.has(key) : selection?.value === key;
}

/** What a click on an item means. */
export function clickGesture(modifiers: Modifiers, platform: Platform): Gesture {
  const mod = holdsMod(modifiers, platform);
  return modifiers.shift ? (mod ? 'add-range' : 'range') : mod ? 'toggle' : 'only';
}

/** What a key means for the item that it has moved to. With Mod alone it only moves. */
export function moveGesture(modifiers: Modifiers, platform: Platform): Gesture | undefined {
  const gesture = clickGesture(modifiers, platform);
  return gesture === 'toggle' ? undefined : gesture;
}

/** What a key that does not move means for the current item. */
export function keyGesture(input: KeyInput, platform: Platform): Gesture | undefined {
  if (input.alt) return undefined;
  if (input.key === ' ') return input.shift ? clickGesture(input, platform) : 'toggle';
  return input.key.toLowerCase() === 'a' && !input.shift && holdsMod(input, platform) ? 'all' : undefined;
}

/** The message that proposes what a gesture selects, in a list that is empty if nothing would change. */
export function proposeSelection<Key extends ItemKey, Msg>(
  selection: KeySelection<Key, Msg>,
  { count, keyAt, isEnabled = () => true }: KeyedItems<Key>,
  gesture: Gesture,
  index: number,
  anchor = index,
): Msg[] {
  const key = keyAt(index);
  if (!selection.multiple)
    return gesture === 'all' || key === selection.value || !isEnabled(index) ? [] : [selection.onChange(key)];

  const { value } = selection;
  const keys = new Set(gesture === 'toggle' || gesture === 'add-range' ? value : []);
  const other = gesture === 'range' || gesture === 'add-range' ? anchor : index;
  const [first, last] = gesture === 'all' ? [0, count - 1] : [Math.min(index, other), Math.max(index, other)];
  if (gesture === 'toggle' && value.has(key)) keys.delete(key);
  else for (let at = first; at <= last; at++) if (isEnabled(at)) keys.add(keyAt(at));
  const isSame = keys.size === value.size && [...keys].every((each) => value.has(each));
  return isSame ? [] : [selection.onChange(keys)];
}
