import { equal } from '../../shared/equal.ts';
import type { Channel } from '../../shared/host/channel.ts';
import { MAX_TITLE_LENGTH } from '../../shared/windows.ts';
import type { Cursor } from '../view/widget.ts';
import type { AppRuntime } from './app-runtime.ts';
import { hostTask } from './service-task.ts';
import type { WindowSurface } from './window-surface.ts';

/** Keeps what the host shows for a window in step with its runtime: the menu bar, the title and the pointer's shape. */
export class WindowChrome {
  readonly #runtime: AppRuntime;
  readonly #surface: WindowSurface;
  readonly #bridge: Channel;
  #menu: unknown;
  #menuInputs: unknown;
  #title: string | undefined;
  #cursor: Cursor | undefined;

  constructor(runtime: AppRuntime, surface: WindowSurface, bridge: Channel) {
    this.#runtime = runtime;
    this.#surface = surface;
    this.#bridge = bridge;
  }

  /** Commands follow the program and its model, and intents the focus and the selection, which a commit tells of. */
  syncMenu(hasCommitted: boolean): void {
    const runtime = this.#runtime;
    // Selecting labels enables Copy, and commits nothing.
    const inputs = [runtime.program, runtime.modelVersion, runtime.tree.pointer.selection.isEmpty];
    if (!hasCommitted && equal(inputs, this.#menuInputs, 1)) return;
    this.#menuInputs = inputs;
    const menu = runtime.commands.menuBar();
    if (!equal(menu, this.#menu)) runtime.post(hostTask('page.setMenu', (this.#menu = menu)));
  }

  syncCursor(): void {
    const { cursor } = this.#runtime;
    if (cursor !== this.#cursor) this.#surface.setCursor((this.#cursor = cursor));
  }

  syncTitle(): void {
    const title = this.#runtime.title?.slice(0, MAX_TITLE_LENGTH);
    if (title === undefined || title === this.#title) return;
    this.#surface.setTitle((this.#title = title));
    void this.#bridge.call('page.setTitle', title);
  }
}
