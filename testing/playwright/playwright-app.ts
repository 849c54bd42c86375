import { setTimeout as delay } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import type { WindowState } from '../../shared/automation/protocol.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { Connection } from '../remote/connect.ts';
import { RemoteAppOf } from '../remote/remote-app.ts';
import { RemoteWindow } from '../remote/remote-window.ts';
import { contentsOf } from './contents-of.ts';
import { endProcess } from './end-process.ts';

const ERROR_MESSAGE = 'casement.error.message';

/** A page that has hung never answers. */
export const PAGE_TIMEOUT_MS = 3000;

/** A window with the driver's API, and its page for stock locators. */
export class PlaywrightWindow extends RemoteWindow {
  /** The app lists a window only once this has been found. */
  foundPage: Page | undefined;

  /** Playwright loses a page for good when it crashes. The driver's own methods go on working. */
  get page(): Page {
    if (!this.foundPage) throw new Error(`Playwright has no page for window ${this.id}.`);
    return this.foundPage;
  }
}

/** A development build that Playwright has launched. */
export class PlaywrightApp extends RemoteAppOf<PlaywrightWindow> {
  /** A window can take seconds to open on a busy machine, and Playwright gives a test 30. */
  protected override readonly waitTimeout: number = 15_000;
  /** By the id of their `webContents`, since a window may take over the spare's page long after that has opened. */
  readonly #pages = new Map<number, PromiseWithResolver<Page>>();
  /** The text of each window's error panel, while it shows. */
  readonly #panels = new Map<WindowId, string | undefined>();
  readonly #errors: string[] = [];

  constructor(
    connection: Connection,
    /** Playwright's own handle, for `evaluate` in main. */
    readonly electron: ElectronApplication,
    /** The folder of the user's data. */
    readonly profile: string,
  ) {
    super(connection);
    // A page that cannot be identified has closed.
    const identify = (page: Page): void => void this.#identify(page).catch(() => {});
    electron.on('window', identify).windows().forEach(identify);
    this.semantics.listen((window) => this.#notePanel(window));
  }

  /** The messages of the errors that programs have thrown since the last call. Any that is not taken fails the test. */
  async takeErrors(): Promise<string[]> {
    // A locator's action does not wait for what it causes. A window that closes meanwhile has nothing more to say.
    const asked = this.windows.map(({ id }) => this.call('page', { window: id, method: 'settle', input: 'nothing' }));
    await Promise.race([Promise.allSettled(asked), delay(PAGE_TIMEOUT_MS, undefined, { ref: false })]);
    return this.#errors.splice(0);
  }

  override get windows(): PlaywrightWindow[] {
    return super.windows.filter(({ foundPage }) => foundPage);
  }

  /** Ends the app at once, even if a window would hold the close. */
  override async close(): Promise<void> {
    // First, so that no real dialog can appear.
    await endProcess(this.electron);
    await super.close();
  }

  protected createWindow(state: WindowState): PlaywrightWindow {
    const window = new PlaywrightWindow(this, state);
    const find = async (): Promise<void> => {
      window.foundPage = await this.#slotOf(await this.call('contents', state.id)).promise;
      this.wake();
    };
    // It fails only if the window has closed.
    find().catch(() => {});
    return window;
  }

  #notePanel(window: WindowId): void {
    const text = this.semantics.has(window) ? this.semantics.tree(window).withId(ERROR_MESSAGE)[0]?.text : undefined;
    if (text !== undefined && text !== this.#panels.get(window)) this.#errors.push(text);
    this.#panels.set(window, text);
  }

  async #identify(page: Page): Promise<void> {
    const id = await contentsOf(this.electron, page);
    if (id !== undefined) this.#slotOf(id).resolve(page);
  }

  #slotOf(contents: number): PromiseWithResolver<Page> {
    const slot = this.#pages.get(contents) ?? new PromiseWithResolver<Page>();
    this.#pages.set(contents, slot);
    return slot;
  }
}

class PromiseWithResolver<Value> {
  resolve!: (value: Value) => void;
  readonly promise = new Promise<Value>((resolve) => (this.resolve = resolve));
}
