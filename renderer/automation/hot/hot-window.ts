import type { BuildProblem } from '../../../shared/automation/dev-protocol.ts';
import type { HostRuntimeDriver } from '../../runtime/host-runtime-driver.ts';
import type { AnyProgram } from '../../runtime/program.ts';
import { DISMISS_ERROR } from '../../runtime/root-view.ts';
import { hostTask } from '../../runtime/service-task.ts';
import { devPanel } from './dev-panel.ts';

/** What `casement dev` does to a running window. */
export class HotWindow {
  readonly #driver: HostRuntimeDriver;
  #isModelKept = false;

  constructor(driver: HostRuntimeDriver) {
    this.#driver = driver;
  }

  /** Puts edited code to work. `hasLostWorker` says that a worker of the window's has stopped, because it was edited. */
  update(program: AnyProgram, hasLostWorker: boolean): void {
    const { runtime } = this.#driver;
    // The model may refer to what the worker held, which `restore` knows how to make again.
    if (runtime.modelVersion === undefined || (hasLostWorker && this.#driver.checkpoint())) return this.restart();
    this.#isModelKept = true;
    this.#driver.replaceProgram(program);
  }

  /** The edited code threw as it loaded. The window goes on with the code that it has. */
  fail(error: unknown): void {
    const { runtime } = this.#driver;
    this.#isModelKept = false;
    runtime.send(DISMISS_ERROR);
    runtime.tree.host.fail(error);
  }

  showProblems(problems: readonly BuildProblem[]): void {
    const { runtime } = this.#driver;
    const dismiss = (): void => (problems.length > 0 ? this.showProblems([]) : runtime.send(DISMISS_ERROR));
    const restart = (): void => this.restart();
    runtime.replaceErrorPanel((fault) => {
      const isNeeded = fault !== undefined || problems.length > 0;
      return isNeeded && devPanel({ problems, fault, isModelKept: this.#isModelKept, dismiss, restart });
    });
  }

  /** Starts the page again, from its checkpoint if it has one. */
  restart(): void {
    this.#driver.checkpoint();
    this.#driver.runtime.post(hostTask('page.restart', undefined));
  }

  /** Sends the checkpoint, and says whether the window has unsaved work that no checkpoint holds. */
  prepareToEnd(): boolean {
    const isHeld = this.#driver.runtime.heldClose() !== undefined;
    return !this.#driver.checkpoint() && isHeld;
  }
}
