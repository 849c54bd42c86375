import { type Address, addressOf, type Step } from '../../../../shared/automation/inspector/steps.ts';
import { redacted } from '../../../../shared/automation/redact.ts';
import { redactText } from '../../../../shared/secrets/redact-text.ts';
import { REDACTED } from '../../../../shared/errors.ts';
import { descendants } from '../../../../shared/automation/snapshot.ts';
import { INTENTS, isIntent } from '../../../../shared/commands.ts';
import { EMPTY_RECT, type Point } from '../../../../shared/geometry.ts';
import type { InputEvent, KeyInput, Platform, PointerInput } from '../../../../shared/input.ts';
import type { Role, SemanticNode, SemanticsAction, SemanticsNodeId } from '../../../../shared/semantics.ts';
import { isModifierKey, isPlain, isTyping } from '../../../input/keys.ts';
import { findByShortcut } from '../../../input/shortcut.ts';
import type { RuntimeObserver } from '../../../runtime/extension.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import { focusedField, proposedText, textOf } from '../../../runtime/text-controls.ts';
import type { Passwords } from '../../../runtime/passwords.ts';
import { bindingOf } from '../../../text/edit-keys.ts';
import { maskedTree } from './inspection.ts';
import { nodesAt } from './nodes.ts';

/** A release further than this from its press ends a drag. */
const DRAG_DISTANCE = 5;
/** These change only what later keys type. */
const SILENT_KEY = /^(?:NumLock|Dead|Unidentified)$/;
/** Roles in which it does not matter where a click lands. */
const UNIFORM: ReadonlySet<Role> = new Set([
  ...(['button', 'checkbox', 'radio', 'switch', 'link', 'tab', 'option', 'treeitem'] as const),
  ...(['menuitem', 'menuitemcheckbox', 'menuitemradio', 'gridcell', 'columnheader', 'rowheader'] as const),
  ...(['textbox', 'searchbox', 'combobox', 'text', 'heading'] as const),
]);

/** Turns what happens in a window into the steps of a test. Give it to the driver's `observe`. */
export class Recorder implements RuntimeObserver {
  readonly isPassive = true;
  readonly #driver: HostRuntimeDriver;
  readonly #passwords: Passwords;
  readonly #emit: (step: Step) => void;
  /** `corner` is where the target was at the press, from which a drag may move it. */
  #press: { readonly target: Address; readonly corner: Point; readonly at: Point } | undefined;
  #click: (Step & { type: 'click' }) | undefined;
  /** Runs once the event under way has been handled. */
  #finish: (() => void) | undefined;

  constructor(driver: HostRuntimeDriver, passwords: Passwords, emit: (step: Step) => void) {
    this.#driver = driver;
    this.#passwords = passwords;
    this.#emit = (step) => emit(redacted(step));
  }

  input(event: InputEvent): void {
    const field = focusedField(this.#driver);
    switch (event.type) {
      case 'pointer-down':
        return this.#pressed(event, field);
      case 'pointer-up':
        return this.#released(event);
      case 'replace-text':
      case 'insert-text':
        return field && this.#editing(field, proposedText(this.#driver, field.key, event));
      case 'key':
        if (!isStep(event)) return;
        if (field && this.#isEditing(event, field)) return this.#editing(field);
        return this.#emit({ type: 'keys', keys: [shortcutOf(event, this.#platform)] });
      case 'context-menu':
        return this.#act(event.at ? nodesAt(this.#driver, event.at)[0]?.key : this.#focus, { type: 'show-menu' }, true);
      case 'file-drop':
        return this.#emit({ type: 'drop' });
      default:
    }
  }

  acting(node: SemanticNode, action: SemanticsAction): void {
    if (action.type === 'set-text') return this.#fill(node.key, this.#addressOf(node.key), action.text);
    if (action.type === 'set-selection' || (action.type === 'focus' && node.key === this.#focus)) return;
    if (action.type === 'set-value' && this.#passwords.isField(node.key))
      return this.#fill(node.key, this.#addressOf(node.key), String(action.value));
    const isSecret = action.type === 'set-value' && this.#passwords.areIn(String(action.value));
    this.#act(node.key, isSecret ? { ...action, value: REDACTED } : action);
  }

  invoking(command: string): void {
    const field = focusedField(this.#driver);
    if (field && this.#isForField(command)) this.#editing(field);
    else this.#emit({ type: 'choose', command });
  }

  scrolled(node: SemanticsNodeId, offset: Point): void {
    this.#act(node, { type: 'scroll', to: relativeTo(EMPTY_RECT, offset) });
  }

  handled(): void {
    this.#finish?.();
    this.#finish = undefined;
  }

  get #focus(): SemanticsNodeId | undefined {
    return this.#driver.runtime.semantics.focus;
  }

  get #platform(): Platform {
    return this.#driver.runtime.tree.host.platform;
  }

  /** Whether a key does no more to a text control than change its text or its selection. */
  #isEditing(input: KeyInput, { editing }: SemanticNode): boolean {
    const isMultiline = editing?.multiline !== undefined;
    if (isMultiline && input.key === 'Enter' && isPlain(input)) return true;
    if (input.altGraph === true || isTyping(input, this.#platform)) return true;
    return bindingOf(input, this.#platform, isMultiline) !== undefined || this.#isForField(input);
  }

  /** An editing command that has nothing to do counts too: after a `fill` it might have something. */
  #isForField(command: string | KeyInput): boolean {
    const target = this.#driver.runtime.commands.targetOf(command);
    if (target) return 'intent' in target;
    if (typeof command === 'string') return isIntent(command);
    return findByShortcut(Object.values(INTENTS), command, this.#platform) !== undefined;
  }

  /** The driver refuses to show a menu where there is none, so with `needsMenu` nothing is recorded there. */
  #act(key: SemanticsNodeId | undefined, action: SemanticsAction, needsMenu = false): void {
    const path = this.#driver.runtime.semantics.path(key);
    if (!path[0] || (needsMenu && !path.some(({ hasMenu }) => hasMenu))) return;
    this.#emit({ type: 'act', target: this.#addressOf(path[0].key), action });
  }

  /** The click is reported at once, because its release may go to a window that it opens. */
  #pressed(event: PointerInput, field: SemanticNode | undefined): void {
    this.#press = undefined;
    // The first click may have changed what is there, and the system stops counting at three.
    this.#click = this.#click && event.clicks > 1 ? { ...this.#click, clicks: this.#click.clicks + 1 } : undefined;
    if (this.#click) return this.#emit(this.#click);
    const path = nodesAt(this.#driver, event);
    const node = path.find(({ role }) => role !== 'text' && UNIFORM.has(role)) ?? path[0];
    // Moving the caret makes no difference to a `fill`.
    if (!node || node.key === field?.key) return;
    const target = this.#addressOf(node.key);
    const corner = this.#driver.runtime.semantics.boundsOf(node.key) ?? EMPTY_RECT;
    const at = relativeTo(corner, event);
    if (!node.editing) this.#press = { target, corner, at };
    const held = (['shift', 'ctrl', 'alt', 'meta'] as const).filter((modifier) => event[modifier]);
    const modifiers = Object.fromEntries(held.map((modifier) => [modifier, true]));
    this.#click = { type: 'click', target, at: UNIFORM.has(node.role) ? undefined : at, clicks: 1, modifiers };
    this.#emit(this.#click);
  }

  #released(event: PointerInput): void {
    if (!this.#press) return;
    const { target, corner, at: from } = this.#press;
    const to = relativeTo(corner, event);
    this.#press = undefined;
    if (Math.hypot(to.x - from.x, to.y - from.y) <= DRAG_DISTANCE) return;
    this.#click = undefined;
    this.#emit({ type: 'drag', target, from, to });
  }

  #editing({ key }: SemanticNode, proposed?: string): void {
    const [target, before] = [this.#addressOf(key), textOf(this.#driver, key)];
    const isPassword = this.#passwords.isField(key);
    this.#finish = () => {
      // The model may have refused or rewritten the edit. If it has emptied or removed the field, it has used the text.
      const now = textOf(this.#driver, key);
      const text = now || (proposed ?? now);
      if (text !== undefined && text !== before) this.#fill(key, target, text, isPassword);
    };
  }

  #fill(key: SemanticsNodeId, target: Address, text: string, isPassword = this.#passwords.isField(key)): void {
    const isSecret = text !== '' && (isPassword || this.#passwords.areIn(text) || redactText(text) !== text);
    this.#emit({ type: 'fill', target, text: isSecret ? undefined : text });
  }

  #addressOf(key: SemanticsNodeId): Address {
    const { semantics } = this.#driver.runtime;
    const id = semantics.get(key)?.node.id;
    // Most nodes need no copy of the tree.
    if (id && semantics.withId(id).length === 1 && redactText(id) === id) return { id };
    const root = maskedTree(this.#driver, this.#passwords);
    return addressOf(root, descendants(root).find((node) => node.key === key) ?? root);
  }
}

function relativeTo(corner: Point, { x, y }: Point): Point {
  return { x: Math.round(x - corner.x), y: Math.round(y - corner.y) };
}

/** Whether a key does something by itself. Alt does when it is released alone, which arrives without `alt`. */
function isStep({ key, alt }: KeyInput): boolean {
  if (key === 'Alt') return !alt;
  // Insert is a modifier only to a screen reader, and an app may have it as a shortcut.
  return key === 'Insert' || !(isModifierKey(key) || SILENT_KEY.test(key));
}

/** A key press as the driver's `keys` takes it. */
function shortcutOf({ key, ctrl, alt, shift, meta }: KeyInput, platform: Platform): string {
  const isMac = platform === 'mac';
  const held = [
    (isMac ? meta : ctrl) && 'Mod',
    isMac ? ctrl && 'Ctrl' : meta && 'Meta',
    alt && 'Alt',
    shift && 'Shift',
  ];
  return [...held.filter(Boolean), key === ' ' ? 'Space' : key].join('+');
}
