import type { EmbedderCommand } from './embedder-link.ts';
import { ServiceError } from '../../shared/errors.ts';
import type { SemanticsActionRequest, SemanticsNodeId } from '../../shared/semantics.ts';
import { textOf } from '../runtime/text-controls.ts';
import { EmbedderMirror, type MirrorOptions } from './mirror.ts';

type Command<Type> = Extract<EmbedderCommand, { readonly type: Type }>;

export interface SessionOptions extends MirrorOptions {
  /** Tells the window's host, and so the program. */
  setSuspended(this: void, isSuspended: boolean): void;
  dispose(this: void): void;
}

/** Carries out an embedder's commands on a running window. */
export class EmbedderSession {
  readonly #options: SessionOptions;
  readonly #mirror: EmbedderMirror;
  #isSuspended = false;
  #isSurfaceLost = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#mirror = new EmbedderMirror(options);
    this.#mirror.flush();
  }

  /** Throws a ServiceError to refuse the command, which has then changed nothing. */
  handle(command: EmbedderCommand): void {
    switch (command.type) {
      case 'edit':
        return this.#edit(command);
      case 'action':
        return this.#act(command);
      case 'lifecycle':
        return this.#follow(command);
      case 'resync':
        return this.#mirror.resync();
      case 'dispose':
        return this.#options.dispose();
    }
  }

  #edit({ id, node, edit }: Command<'edit'>): void {
    const { driver } = this.#options;
    const { semantics } = driver.runtime;
    this.#catchUp();
    if (node !== semantics.focus || !semantics.get(node)?.node.editing)
      throw new ServiceError('not-found', 'That node is not the text control that has the focus.');
    if (edit.type !== 'set-selection') this.#refuseIfPassword(node);
    this.#refuseIfSplitting(node, edit);
    driver.input(edit);
    this.#mirror.edited(id);
  }

  #act({ id, node, generation, action }: Command<'action'>): void {
    const { driver, send } = this.#options;
    this.#catchUp();
    if (action.type === 'set-text' || action.type === 'set-value') this.#refuseIfPassword(node);
    if (action.type === 'set-selection') this.#refuseIfSplitting(node, action);
    const receipt = driver.performSemanticsAction({ node, generation, action });
    this.#mirror.flush();
    send({ type: 'receipt', id, ...receipt });
  }

  #follow({ event }: Command<'lifecycle'>): void {
    const { driver, setSuspended } = this.#options;
    if (event === 'suspend' || event === 'resume') this.#isSuspended = event === 'suspend';
    else this.#isSurfaceLost = event === 'surface-lost';
    const shows = !this.#isSuspended && !this.#isSurfaceLost;
    if (!shows) {
      driver.input({ type: 'pointer-cancel' });
      // The system may end the process with no further word.
      driver.checkpoint();
    }
    setSuspended(this.#isSuspended);
    driver.setHasSurface(shows);
    this.#mirror.setHeld(this.#isSuspended);
  }

  /** A command is checked against the tree as it is now, of which some may have been held back. */
  #catchUp(): void {
    if (this.#isSuspended) throw new ServiceError('unavailable', 'The app is suspended.');
    this.#options.driver.publish();
  }

  /** If this worked, embedders would come to send passwords over the channel. */
  #refuseIfPassword(target: SemanticsActionRequest['node']): void {
    if (this.#keysOf(target).some((key) => this.#isPassword(key)))
      throw new ServiceError('denied', 'A password is typed into the page, and never sent over this channel.');
  }

  /** A shell that counts code points or bytes would leave half an emoji in the user's text. */
  #refuseIfSplitting(target: SemanticsActionRequest['node'], edit: Command<'edit'>['edit']): void {
    const [key] = this.#keysOf(target);
    // A refusal would tell something of a password.
    if (edit.type === 'insert-text' || key === undefined || this.#isPassword(key)) return;
    const before = textOf(this.#options.driver, key) ?? '';
    if (edit.type === 'set-selection') return requireWhole(before, [edit.anchor, edit.head]);
    const { from, to, text, selection, composition } = edit;
    requireWhole(before, [from, to]);
    const offsets = [selection?.anchor, selection?.head, composition?.from, composition?.to];
    requireWhole(before.slice(0, from) + text + before.slice(to), offsets);
  }

  #keysOf(target: SemanticsActionRequest['node']): readonly SemanticsNodeId[] {
    return typeof target === 'string' ? [target] : this.#options.driver.runtime.semantics.withId(target.id);
  }

  #isPassword(key: SemanticsNodeId): boolean {
    return this.#options.driver.runtime.semantics.get(key)?.node.editing?.isPassword === true;
  }
}

function requireWhole(text: string, offsets: readonly (number | undefined)[]): void {
  const inside = offsets.find((offset = 0) => (text.codePointAt(offset - 1) ?? 0) > 0xffff);
  if (inside !== undefined)
    throw new ServiceError('invalid', `Offset ${inside} is within a character. Offsets count UTF-16 units.`);
}
