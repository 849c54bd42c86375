import type { InputEvent } from '../../shared/input.ts';
import { formsOf, isQuoted, KnownSecrets, MIN_EMBEDDED_LENGTH } from '../../shared/secrets/known-secrets.ts';
import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import type { HostRuntimeDriver } from './host-runtime-driver.ts';
import { focusedField, proposedText, textOf } from './text-controls.ts';

const MAX_REMEMBERED = 1000;

/**
 * Knows what a window's password fields hold and have held, so that errors and the inspector can mask it. Either
 * may come long after the field has gone. It arms nothing.
 */
export class Passwords {
  readonly #driver: HostRuntimeDriver;
  readonly #isSecret: (node: SemanticNode) => boolean;
  /** A field stays here when it is switched to show its text. */
  readonly #fields = new Map<SemanticsNodeId, string>();
  /** What fields held when they were emptied, overwritten or removed. */
  readonly #earlier = new Set<string>();
  /** What they held after each keystroke. */
  readonly #drafts = new Set<string>();
  /** A password field is handling an event, so any part of a message may come from its text. */
  isTyping = false;

  /** Follows a window for as long as it lives. `isSecret` names further text controls to treat as password fields. */
  constructor(driver: HostRuntimeDriver, isSecret: (node: SemanticNode) => boolean = () => false) {
    this.#driver = driver;
    this.#isSecret = (node) => node.editing !== undefined && (node.editing.isPassword === true || isSecret(node));
    driver.observe({
      isPassive: true,
      committed: ({ changed }) => this.watch(changed),
      input: (event) => this.#input(event),
      acting: (node, action) => this.#begin(node, () => (action.type === 'set-text' ? action.text : undefined)),
      invoking: () => this.#begin(focusedField(driver)),
      handled: () => {
        this.isTyping = false;
        this.refresh();
      },
    });
  }

  /** Takes in the fields among these nodes. Only those that were committed before it began need a call. */
  watch(nodes: readonly SemanticNode[]): void {
    for (const node of nodes) if (this.#isSecret(node) && !this.isField(node.key)) this.#fields.set(node.key, '');
    this.refresh();
  }

  isField(key: SemanticsNodeId): boolean {
    return this.#fields.has(key);
  }

  /** The length of the longest text that is looked for. */
  get longest(): number {
    return this.#all.reduce((most, { length }) => Math.max(most, length), 0);
  }

  /** Whether a text is a password. */
  is(text: string): boolean {
    return this.#all.includes(text);
  }

  /** Whether a text has a password in it. */
  areIn(text: string): boolean {
    return this.#all.some((password) => isQuoted(password, text));
  }

  /** Whether a text has in it a password, or one that was half typed. */
  tracesAreIn(text: string): boolean {
    if (this.#drafts.has(text) || this.areIn(text)) return true;
    for (const draft of this.#drafts) if (draft.length >= MIN_EMBEDDED_LENGTH && text.includes(draft)) return true;
    return false;
  }

  /** Reads the fields again. A model can replace a password with another of its length, which commits nothing. */
  refresh(): void {
    if (this.isTyping) return;
    for (const key of this.#fields.keys()) {
      const text = textOf(this.#driver, key);
      this.#note(key, text ?? '');
      if (text === undefined) this.#fields.delete(key);
    }
  }

  /** A text as it may be shown or logged. */
  conceal(text: string): string {
    this.refresh();
    const known = new KnownSecrets();
    // A secret that is added takes the place of its own first letters.
    for (const password of this.#all.sort((a, b) => b.length - a.length)) known.add(password);
    return known.conceal(text);
  }

  /** The passwords that a text gives away already. */
  quotedIn(text: string): string[] {
    this.refresh();
    return this.#all.filter((password) => [...formsOf(password)].some((form) => isQuoted(form, text)));
  }

  get #all(): string[] {
    return [...this.#earlier, ...this.#fields.values()].filter(Boolean);
  }

  #input(event: InputEvent): void {
    if (event.type !== 'key' && event.type !== 'replace-text' && event.type !== 'insert-text') return;
    const field = focusedField(this.#driver);
    this.#begin(field, () => field && proposedText(this.#driver, field.key, event));
  }

  /** The proposed text may never be the field's: the last digit of a PIN can submit it and clear it. */
  #begin(node: SemanticNode | undefined, propose?: () => string | undefined): void {
    if (!node || !(this.isField(node.key) || this.#isSecret(node))) return;
    // Only now, because it is a copy of the whole text, and a text area's may be long.
    const proposed = propose?.();
    this.refresh();
    this.#note(node.key, proposed ?? textOf(this.#driver, node.key) ?? '');
    this.isTyping = true;
  }

  #note(key: SemanticsNodeId, text: string): void {
    const old = this.#fields.get(key) ?? '';
    const isTypedOn = text.startsWith(old) || text === old.slice(0, -1);
    if (!isTypedOn) this.#earlier.add(old);
    this.#fields.set(key, text);
    if (text !== '') this.#drafts.add(text);
    for (const texts of [this.#drafts, this.#earlier])
      if (texts.size > MAX_REMEMBERED) texts.delete(texts.values().next().value ?? '');
  }
}
