import { isIntent } from '../../shared/commands.ts';
import type { Point } from '../../shared/geometry.ts';
import type { InputEvent } from '../../shared/input.ts';
import type {
  SemanticsActionRequest,
  SemanticsNodeId,
  SemanticsReceipt,
  SemanticsRefusal,
} from '../../shared/semantics.ts';
import type { CloseQuestion } from '../../shared/protocol.ts';
import type { WindowId } from '../../shared/windows.ts';
import { equal } from '../../shared/equal.ts';
import { type DrawFrame, flatten } from '../paint/draw-frame.ts';
import type { RendererSession } from '../paint/renderer.ts';
import { checkAction, performAction } from '../semantics/actions.ts';
import type { Reach } from '../semantics/semantics-pass.ts';
import { AppRuntime, type AppRuntimeOptions } from './app-runtime.ts';
import { Checkpointer } from './checkpointer.ts';
import { CloseGuard } from './close-guard.ts';
import type { RuntimeObserver } from './extension.ts';
import { Passwords } from './passwords.ts';
import type { AnyProgram } from './program.ts';
import { MAX_TRAIL_MS, PublishPacer } from './publish-pacer.ts';
import { RedrawScheduler } from './redraw-scheduler.ts';
import { WindowChrome } from './window-chrome.ts';
import type { WindowSurface } from './window-surface.ts';

export interface DriverOptions extends Omit<
  AppRuntimeOptions,
  'changed' | 'answerClose' | 'conceal' | 'observers' | 'text' | 'images' | 'forcedColors' | 'metrics'
> {
  readonly surface: WindowSurface;
  readonly session: RendererSession;
}

/** The input that can change what a window holds. */
const WORK: ReadonlySet<InputEvent['type']> = new Set([
  'pointer-down',
  'key',
  'replace-text',
  'insert-text',
  'file-drop',
]);

/** More frames at once than this come from a view that changes whenever it is drawn. */
const MAX_REDRAWS = 8;

/** Connects an AppRuntime to a surface and a renderer, and decides when it draws and when it publishes. */
export class HostRuntimeDriver {
  readonly #options: DriverOptions;
  readonly runtime: AppRuntime;
  readonly #observers = new Set<RuntimeObserver>();
  readonly #arms = new Set<RuntimeObserver>();
  readonly passwords: Passwords = new Passwords(this);
  readonly #scheduler: RedrawScheduler;
  readonly #pacer: PublishPacer;
  readonly #chrome: WindowChrome;
  readonly #closeGuard: CloseGuard;
  #checkpointer: Checkpointer | undefined;
  /** What the last frame showed, to tell what the next one changes. */
  readonly #seen: { model?: unknown; focus?: unknown; containers?: unknown } = {};
  #isDisposed = false;
  #isResizing = false;
  #hasSurface = true;
  /** Where the last frame that was presented has its platform views. */
  platformViews: DrawFrame['platformViews'] = [];
  #isFlushing = false;
  /** The scroll view whose rows have been withdrawn since the last commit. */
  #emptied: SemanticsNodeId | undefined;
  #cancelCatchUp: (() => void) | undefined;
  /** How many frames have been presented. */
  frameCount = 0;

  constructor(options: DriverOptions) {
    const { surface, session, clock } = options;
    this.#options = options;
    this.#scheduler = new RedrawScheduler(surface.requestFrame, () => this.#draw());
    this.#pacer = new PublishPacer(clock, (reach) => {
      this.runtime.refreshHover();
      this.publish(reach);
    });
    const changed = (): void => {
      if (this.#isDisposed) return;
      this.#scheduler.request();
      this.#checkpointer?.touch();
    };
    const answerClose = (agrees: boolean, ifCalledOff: unknown): void => this.#closeGuard.answer(agrees, ifCalledOff);
    this.runtime = new AppRuntime({
      ...options,
      text: session.text,
      images: session.images,
      forcedColors: surface.forcedColors,
      metrics: surface.metrics,
      isStill: surface.isStill,
      copyText: surface.copyText,
      changed,
      answerClose,
      conceal: (text) => this.passwords.conceal(text),
      observers: this.#arms,
    });
    this.#chrome = new WindowChrome(this.runtime, surface, options.bridge);
    this.#closeGuard = new CloseGuard(this.runtime);
    this.runtime.start();
    this.#startCheckpoints();
  }

  /** Goes on with edited code and the same model, and draws it. */
  replaceProgram(program: AnyProgram): void {
    if (this.#isDisposed) return;
    // A failure of the new code goes back to the last model that was shown, which must be the present one.
    this.flush();
    this.#checkpointer?.flush();
    this.runtime.replaceProgram(program);
    this.#startCheckpoints();
    this.flush();
  }

  get id(): WindowId {
    return this.#options.boot.window;
  }

  /** Arms the window's diagnostics until the returned function is called. */
  observe(observer: RuntimeObserver): () => void {
    this.#observers.add(observer);
    if (!observer.isPassive) this.#arms.add(observer);
    return () => [this.#observers, this.#arms].forEach((set) => set.delete(observer));
  }

  get isHoldingClose(): boolean {
    return this.#closeGuard.isHolding;
  }

  get hasRunningTasks(): boolean {
    return this.runtime.hasRunningTasks;
  }

  /** Handles input, and says whether anything used it. A press or a key is published at once, and a drag when it rests. */
  input(event: InputEvent): boolean {
    if (this.#isDisposed) return false;
    if (WORK.has(event.type)) this.runtime.workCount++;
    for (const observer of this.#observers) observer.input?.(event);
    const handled = this.runtime.dispatch(event);
    const isContinuous = event.type === 'wheel' || event.type === 'pointer-move' || event.type === 'pointer-leave';
    if (!isContinuous) this.publish();
    else if (handled) this.#pacer.scrolled();
    this.#chrome.syncCursor();
    this.#handled();
    return handled;
  }

  performSemanticsAction(request: SemanticsActionRequest): SemanticsReceipt {
    // An id or a generation means the tree as it is now, of which some may have been held back.
    if (typeof request.node !== 'string' || request.generation !== 'latest') this.publish();
    const before = this.runtime.generation;
    const refused = this.#isDisposed ? 'not-found' : this.#act(request);
    this.#handled();
    return { refused, before, after: this.runtime.generation, pending: this.hasRunningTasks };
  }

  /** The host has scrolled a node by itself: for the wheel, a screen reader or a test. */
  scrolled(node: SemanticsNodeId, offset: Point): void {
    if (this.#isDisposed) return;
    this.#pacer.scrolled();
    this.#withdrawRows(node);
    this.runtime.adoptScroll(node, offset);
    for (const observer of this.#observers) observer.scrolled?.(node, offset);
  }

  /** Runs a command that was chosen from a menu, and says whether the browser must carry it out. */
  invokeCommand(id: string): boolean {
    if (this.#isDisposed) return false;
    this.runtime.workCount++;
    // On macOS, the editing keys work in such a place only through the menu.
    if (isIntent(id) && this.#options.surface.hasForeignFocus) return true;
    for (const observer of this.#observers) observer.invoking?.(id);
    const isForBrowser = this.runtime.commands.invoke(id);
    this.publish();
    this.#handled();
    return isForBrowser;
  }

  /** Whether the window may close. The last checkpoint goes to the host before the answer. */
  async mayClose(question: CloseQuestion, onHold: () => void): Promise<boolean> {
    const agrees = await this.#closeGuard.ask(question, onHold);
    this.#checkpointer?.flush();
    return agrees;
  }

  /** The close that the window has agreed to will not happen. */
  stayOpen(): void {
    this.#closeGuard.callOff();
  }

  /** Sends the host what has changed of the checkpoint, now, and says whether there is one that works. */
  checkpoint(): boolean {
    if (!this.#isDisposed) this.#checkpointer?.flush();
    return this.#checkpointer?.isWorking ?? false;
  }

  /**
   * Draws at once, so that the window never shows an old frame at a new size. What has scrolled far away is published
   * when the resizing rests.
   */
  resized(): void {
    if (this.#isDisposed) return;
    this.runtime.setMetrics(this.#options.surface.metrics);
    this.#isResizing = true;
    this.#scheduler.drawNow();
    this.#isResizing = false;
  }

  /** Without a surface the program runs and publishes, but nothing is painted. With one again, all is painted afresh. */
  setHasSurface(hasSurface: boolean): void {
    if (this.#isDisposed || hasSurface === this.#hasSurface) return;
    this.#hasSurface = hasSurface;
    if (!hasSurface) return;
    this.runtime.remeasure();
    this.flush();
  }

  fontsChanged(): void {
    if (!this.#isDisposed) this.runtime.remeasure();
  }

  /** Draws and publishes all that is outstanding, now. */
  flush(): void {
    if (this.#isDisposed) return;
    this.#isFlushing = true;
    this.#scheduler.drawNow();
    this.publish();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#scheduler.cancel();
    this.#cancelCatchUp?.();
    this.#pacer.published();
    this.#checkpointer?.stop();
    this.runtime.dispose();
    this.#options.session.dispose();
  }

  #startCheckpoints(): void {
    const { persist } = this.runtime.program;
    const { bridge, clock } = this.#options;
    this.#checkpointer?.stop();
    this.#checkpointer = persist && new Checkpointer(persist, this.runtime, bridge, clock);
    this.#checkpointer?.flush();
  }

  #act(request: SemanticsActionRequest): SemanticsRefusal | undefined {
    const { semantics, commands } = this.runtime;
    this.runtime.settle();
    const accepted = checkAction(semantics, request);
    if (typeof accepted === 'string') return accepted;
    if (request.action.type !== 'focus') this.runtime.workCount++;
    for (const observer of this.#observers) observer.acting?.(accepted.node, accepted.action);
    const { focus } = this.runtime.tree;
    // A click would have moved the focus, and so ended any draft.
    if (request.action.type === 'activate' && accepted.owner.behavior.focusable && accepted.owner !== focus.node) {
      focus.finishEdit();
      this.runtime.settle();
    }
    if (!performAction(semantics, commands, accepted)) return 'unsupported';
    this.publish();
    return undefined;
  }

  /** The rows that a long scroll has left behind would cost the browser time on each of its frames. They go all at once. */
  #withdrawRows(key: SemanticsNodeId): void {
    const { semantics } = this.runtime;
    const { node, owner } = semantics.get(key) ?? {};
    if (key === this.#emptied || !node?.scroll || !owner?.scroll) return;
    const { viewport, cover } = owner.scroll;
    if (Math.abs(viewport.y - node.scroll.offset.y) < 2 * cover.height) return;
    this.#emptied = key;
    // Building drops the rows, and the last offset may not have had its frame yet.
    this.runtime.settle();
    this.#options.surface.withdraw?.(node.children.filter((child) => !semantics.get(child)?.owner.mounted));
  }

  #handled(): void {
    for (const observer of this.#observers) observer.handled?.();
  }

  #draw(): void {
    const runtime = this.runtime;
    const seen = this.#seen;
    const { outOfView } = runtime.tree;
    const { isScrolling, isStreaming } = this.#pacer;
    outOfView.startFrame(isStreaming && !isScrolling && !this.#isFlushing);
    this.#isFlushing = false;
    runtime.settle();
    if (!isScrolling) runtime.refreshHover();
    // Painting can fail, and the error panel then needs a frame of its own.
    for (let count = 0; this.#hasSurface && count <= MAX_REDRAWS; count++) {
      if (count === MAX_REDRAWS) runtime.stopRedrawing();
      const frame = runtime.drawFrame();
      if (!frame) break;
      // Layers are mounted in the shadow's elements, so those must be in place first.
      const containers = containersOf(frame);
      if (!equal(containers, seen.containers)) this.publish(this.#isResizing ? 'cover' : 'all');
      seen.containers = containers;
      this.#options.session.present(frame);
      this.platformViews = frame.platformViews;
      this.frameCount++;
      for (const observer of this.#observers) observer.presented?.();
    }
    if (runtime.focusVersion !== seen.focus) this.publish();
    else if (this.#isResizing) this.publish('cover');
    if (this.#isResizing && runtime.hasUnpublished) this.#pacer.resized();
    this.#pacer.frame(runtime.modelVersion !== seen.model);
    this.#cancelCatchUp?.();
    if (outOfView.isBehind)
      this.#cancelCatchUp = this.#options.clock.after(MAX_TRAIL_MS, () => this.#scheduler.request());
    seen.focus = runtime.focusVersion;
    seen.model = runtime.modelVersion;
    this.#chrome.syncCursor();
    this.#chrome.syncTitle();
  }

  /** Publishes what has been held back. */
  publish(reach?: Reach): void {
    if (this.#isDisposed) return;
    this.#pacer.published();
    const commit = this.runtime.commitSemantics(reach);
    if (commit) {
      this.#emptied = undefined;
      this.#options.surface.publish(commit);
      for (const observer of this.#observers) observer.committed?.(commit);
    }
    this.#chrome.syncMenu(commit !== undefined);
  }
}

function containersOf({ root }: DrawFrame): unknown[] {
  return flatten(root).flatMap(({ kind, key, bounds, viewport }) =>
    kind === 'overlay' ? [] : [key, bounds, viewport?.extent],
  );
}
