import { readFile } from 'node:fs/promises';
import { resolve as resolvePath } from 'node:path';
import type { DialogAnswer, DialogReport } from '../../shared/automation/dialog-script.ts';
import type { AppMethods, PageEvent, WindowState } from '../../shared/automation/protocol.ts';
import type { FileGrant } from '../../shared/files.ts';
import { type Client, clientOf } from '../../shared/host/automation/serve.ts';
import type { Channel } from '../../shared/host/channel.ts';
import type { Platform } from '../../shared/input.ts';
import type { WindowCompletion, WindowId, WindowRequest } from '../../shared/windows.ts';
import { AppDriver, type Deadline } from '../driver/app-driver.ts';
import type { Connection } from './connect.ts';
import { RemoteWindow } from './remote-window.ts';

/** A request that the app settle. */
interface Settling {
  readonly answered: Promise<unknown>;
  /** The windows that it last waited for. */
  busy: readonly WindowId[];
  cancel(this: void): void;
}

/** A development build in another process. Its trees are mirrored here, so reading them costs no round trip. */
export abstract class RemoteAppOf<Window extends RemoteWindow> extends AppDriver<Window> {
  readonly platform: Platform;
  readonly call: Client<AppMethods>;
  /** Resolves once the app has said which windows it has. */
  readonly listed: Promise<void>;
  readonly #channel: Channel;
  readonly #windows = new Map<WindowId, Window>();
  readonly #waiting = new Set<() => void>();
  #hasEnded = false;
  /** For the settling that follows a step. */
  #sentAhead: Settling | undefined;
  #scripting: AbortController | undefined;

  constructor({ channel, platform }: Connection) {
    super();
    this.platform = platform;
    this.#channel = channel;
    this.call = clientOf(channel);
    this.semantics.listen(() => this.wake());
    this.listed = new Promise((resolve) => {
      const follow = (states: unknown): void => resolve(this.#follow(states as WindowState[]));
      void channel.call('windows', undefined, { onProgress: follow }).then(() => {
        this.#hasEnded = true;
        follow([]);
      });
    });
  }

  get windows(): Window[] {
    return [...this.#windows.values()].filter(
      ({ id, record }) => record.visibility !== 'hidden' && this.semantics.has(id),
    );
  }

  /** The app has quit, or the driver has let go of it. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  request(request: WindowRequest): Promise<WindowCompletion> {
    return this.call('request', request);
  }

  /** From now until `releaseDialogs` or `close`, no native dialog is shown: each takes a queued answer, or fails. */
  async scriptDialogs(): Promise<void> {
    if (!this.#scripting) {
      this.#scripting = new AbortController();
      const onProgress = (report: unknown): void => {
        this.noteDialog(report as DialogReport);
        this.wake();
      };
      void this.#channel.call('dialogs', undefined, { signal: this.#scripting.signal, onProgress });
    }
    // Calls are answered in order, so the stream has begun once this is back.
    await this.call('hello', '');
  }

  /** Drops the queued answers and shows native dialogs again, unless another driver is scripting them too. */
  async releaseDialogs(): Promise<void> {
    this.#scripting?.abort();
    this.#scripting = undefined;
    await this.call('hello', '');
  }

  /** Calls stay in order all the way to the page, so the request to settle travels with the step: one round trip. */
  override async finishStep<Result>(step: Promise<Result>): Promise<Result> {
    const settling = this.#askToSettle();
    const result = await step.catch((error: unknown) => {
      settling.cancel();
      throw error;
    });
    this.#sentAhead = settling;
    const settled = this.afterStep();
    // An `afterStep` that does not settle at once must not leave an old answer for a later wait.
    this.#takeSentAhead()?.cancel();
    await settled;
    return result;
  }

  async quit(): Promise<void> {
    await this.unlessEnded(this.call('quit', undefined));
    await this.afterStep();
  }

  grant(path: string): Promise<FileGrant> {
    return this.call('grant', resolvePath(path));
  }

  readFile(path: string): Promise<Buffer> {
    return readFile(path);
  }

  /** Waits for a call that may end the app, which then answers nothing. */
  async unlessEnded(call: Promise<unknown>): Promise<void> {
    await call.catch((error: unknown) => {
      if (!this.#hasEnded) throw error;
    });
  }

  async close(): Promise<void> {
    this.#channel.close({ code: 'unavailable', message: 'The driver has been closed.' });
  }

  protected abstract createWindow(state: WindowState): Window;

  protected async queueAnswer(answer: DialogAnswer): Promise<void> {
    await this.scriptDialogs();
    await this.call('answerDialog', answer);
  }

  protected async runUntilIdle(deadline: Deadline): Promise<Window[]> {
    const { signal } = deadline;
    const settling = this.#takeSentAhead() ?? this.#askToSettle();
    signal.addEventListener('abort', settling.cancel);
    // An app that ends while it settles has nothing left to do.
    await settling.answered;
    while (this.semantics.isArmed && this.windows.length < this.#windows.size && !signal.aborted)
      await this.nextChange(deadline);
    return settling.busy.flatMap((id) => this.#windows.get(id) ?? []);
  }

  protected nextChange({ signal }: Deadline): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal.addEventListener('abort', wake);
    });
  }

  /** Something may have changed. */
  protected wake(): void {
    for (const wake of this.#waiting) wake();
  }

  #askToSettle(): Settling {
    const cancelling = new AbortController();
    const onProgress = (ids: unknown): void => void (settling.busy = ids as WindowId[]);
    const answered = this.#channel.call('settle', undefined, { signal: cancelling.signal, onProgress });
    const settling: Settling = { answered, busy: [], cancel: () => cancelling.abort() };
    return settling;
  }

  #takeSentAhead(): Settling | undefined {
    const settling = this.#sentAhead;
    this.#sentAhead = undefined;
    return settling;
  }

  #follow(states: readonly WindowState[]): void {
    for (const id of this.#windows.keys()) {
      if (states.some((state) => state.id === id)) continue;
      this.#windows.delete(id);
      this.semantics.remove(id);
    }
    for (const state of states) {
      const known = this.#windows.get(state.id);
      if (state.page === undefined) this.semantics.remove(state.id);
      else if (state.page !== known?.record.page) this.semantics.add(state.id, (emit) => this.#watch(state.id, emit));
      if (known) known.record = state;
      else this.#windows.set(state.id, this.createWindow(state));
    }
    this.wake();
  }

  #watch(window: WindowId, emit: (event: PageEvent) => void): () => void {
    const stopping = new AbortController();
    const onProgress = (event: unknown): void => emit(event as PageEvent);
    void this.#channel.call('page', { window, method: 'watch' }, { signal: stopping.signal, onProgress });
    return () => stopping.abort();
  }
}

/** A running app that a driver has attached to. Closing the driver leaves it running. */
export class RemoteApp extends RemoteAppOf<RemoteWindow> {
  protected createWindow(state: WindowState): RemoteWindow {
    return new RemoteWindow(this, state);
  }
}
