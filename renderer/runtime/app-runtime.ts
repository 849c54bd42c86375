import type { Yoga } from 'yoga-layout/load';
import type { HostWallClock } from '../../shared/clock.ts';
import type { Point, SurfaceMetrics } from '../../shared/geometry.ts';
import type { Channel } from '../../shared/host/channel.ts';
import type { InputEvent } from '../../shared/input.ts';
import type { SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import type { WindowBoot } from '../../shared/services.ts';
import { equal } from '../../shared/equal.ts';
import { ServiceError } from '../../shared/errors.ts';
import { clipboardIntent } from '../commands/clipboard-intent.ts';
import { CommandRouter } from '../commands/command-router.ts';
import { FindMessage } from '../find/find-bar.ts';
import { Finder } from '../find/finder.ts';
import { imageHost } from '../images/image-host.ts';
import type { ImageStore } from '../images/image-store.ts';
import type { ForcedColors } from '../theme/forced-colors.ts';
import { type TouchGrab, touchGrabAt } from '../input/touch-grab.ts';
import { scrollTo } from '../layout/scrolling.ts';
import type { DrawFrame } from '../paint/draw-frame.ts';
import { layerPass } from '../paint/layer-pass.ts';
import { paintPass } from '../paint/paint-pass.ts';
import type { RendererSelection } from '../paint/renderer.ts';
import { pointerTargets } from '../semantics/pointer-targets.ts';
import { SemanticTree } from '../semantics/semantic-tree.ts';
import { type Reach, semanticsPass } from '../semantics/semantics-pass.ts';
import type { TextSystem } from '../text/text-system.ts';
import { themeOf } from '../theme/theme.ts';
import { unmount } from '../view/build-pass.ts';
import { Pass } from '../view/node.ts';
import { resumeCycles } from '../view/transitions.ts';
import { Tree } from '../view/tree.ts';
import type { Child } from '../view/view.ts';
import type { Cursor } from '../view/widget.ts';
import { dispatchInput } from './dispatch-input.ts';
import type { Effect, ViewEffect } from './effect.ts';
import { createEnvironment } from './environment.ts';
import type { RuntimeObserver } from './extension.ts';
import { ProgramLoop } from './program-loop.ts';
import { type ErrorPanel, ProgramView } from './program-view.ts';
import type { AnyProgram } from './program.ts';
import { DISMISS_ERROR, rootView } from './root-view.ts';
import { type EventSources, hostEvents, Subscriptions } from './subscription.ts';
import { hostTask, type ServiceTask } from './service-task.ts';
import { Settler } from './settler.ts';
import { TaskRunner } from './task-runner.ts';

export interface AppRuntimeOptions {
  readonly program: AnyProgram;
  readonly boot: WindowBoot;
  readonly bridge: Channel;
  readonly clock: HostWallClock;
  readonly yoga: Yoga;
  readonly text: TextSystem;
  readonly images: ImageStore<unknown>;
  readonly forcedColors: ForcedColors | undefined;
  readonly renderer: RendererSelection;
  readonly metrics: SurfaceMetrics;
  /** Transitions end as they begin. */
  readonly isStill?: boolean;
  /** Diagnostics are armed while there is any. */
  readonly observers: ReadonlySet<RuntimeObserver>;
  /** There is something new to draw or publish. */
  changed(this: void): void;
  /** The program has answered a held close. */
  answerClose(this: void, agrees: boolean, ifCalledOff: unknown): void;
  /** Puts text on the clipboard without the `clipboard` service, and says whether it could. */
  copyText?(this: void, text: string): boolean;
  /** An error's text as it may be shown and logged. */
  conceal(this: void, text: string): string;
}

/** Runs one program in one window: input and messages go in, and frames and semantic commits come out on request. */
export class AppRuntime {
  readonly #options: AppRuntimeOptions;
  readonly commands: CommandRouter;
  readonly tree: Tree;
  readonly #loop: ProgramLoop;
  readonly #tasks: TaskRunner;
  readonly semantics: SemanticTree;
  readonly #view: ProgramView;
  readonly #finder: Finder;
  readonly #settler: Settler;
  readonly #stopFollowingAppearance: () => void;
  #frame: DrawFrame | undefined;
  #program: AnyProgram;
  /** How many times the user has done something that can change what the window holds. */
  workCount = 0;

  constructor(options: AppRuntimeOptions) {
    const { program, boot, bridge, clock, yoga, text, metrics, changed, answerClose, conceal } = options;
    const { platform } = boot;
    const send = (message: unknown): void => this.send(message);
    const fail = (error: unknown): void => this.#view.fail(error);
    const applyToView = (effect: ViewEffect): void => this.#settler.enqueue(effect);
    const taskEnded = (): void => options.observers.forEach((observer) => observer.taskEnded?.());
    const tasks = new TaskRunner({ bridge, send, fail, applyToView, answerClose, taskEnded, conceal });
    const log = (line: string): void => tasks.log(line);
    this.semantics = new SemanticTree(boot.generation);
    this.#options = options;
    this.#program = program;
    this.#tasks = tasks;
    this.#view = new ProgramView({
      program: () => this.#program,
      platform,
      appearance: boot.appearance,
      changed,
      conceal,
      log,
    });
    this.#view.setForcedColors(options.forcedColors);
    text.reset(metrics.scale);
    options.images.host = imageHost(options.images, (effect) => tasks.run(effect));
    this.tree = new Tree(
      {
        yoga,
        text,
        platform,
        clock,
        images: options.images,
        isStill: options.isStill,
        commands: () => this.commands,
        changed,
        send,
        fail,
        load: (task, done) => tasks.load(task, done),
        stream: (task, emit, failed) => tasks.stream(task, emit, failed),
      },
      rootView(undefined, undefined),
      metrics,
      themeOf(boot.appearance),
    );
    this.#finder = new Finder(this.tree, {
      run: (effect) => tasks.run(effect),
      show: (bar) => this.#view.showFindBar(this.tree, bar),
      selectedText: () => this.selectedText(),
    });
    this.commands = new CommandRouter(this.tree, {
      keepsZoom: boot.hostKeepsZoom,
      builtIns: () => this.#finder.commands(),
      commands: () => this.withModel((model) => this.#program.commands?.(model)) ?? [],
      showMenu: (items, { x, y }) => tasks.run(hostTask('page.showMenu', { items, x, y })),
      useClipboard: (intent) => tasks.run(clipboardIntent(intent, this.tree, options.copyText)),
    });
    const sources: EventSources = {
      clock,
      stream: (task, emit, tolerated) =>
        tasks.stream(task, emit, ({ code, message }) => code === tolerated || fail(new ServiceError(code, message))),
    };
    this.#stopFollowingAppearance = hostEvents('appearance')(
      ({ appearance }) => this.#view.setAppearance(appearance),
      sources,
    );
    this.#loop = new ProgramLoop(program, {
      env: createEnvironment(boot, options.renderer, clock),
      subscriptions: new Subscriptions(sources, (toMessage) => {
        const message = this.tree.guard(toMessage, undefined);
        if (message !== undefined) send(message);
      }),
      run: (effect) => tasks.run(effect),
      changed: () => this.#view.invalidate(),
      fail,
    });
    this.#settler = new Settler({ tree: this.tree, view: this.#view, loop: this.#loop, finder: this.#finder, log });
  }

  /** Runs `init`. */
  start(): void {
    this.#loop.start(this.#options.boot.payload);
  }

  get program(): AnyProgram {
    return this.#program;
  }

  /** Goes on with edited code. The model, the running tasks and the retained tree stay. */
  replaceProgram(program: AnyProgram): void {
    this.#program = program;
    this.#view.dismissFault();
    this.tree.guard(() => this.#loop.replaceProgram(program), undefined);
  }

  replaceErrorPanel(panel: ErrorPanel): void {
    this.#view.replaceErrorPanel(panel);
  }

  get title(): string | undefined {
    return this.#view.title;
  }

  /** How many errors the program and its widgets have thrown. */
  get faultCount(): number {
    return this.#view.faultCount;
  }

  get cursor(): Cursor {
    return this.tree.pointer.cursor;
  }

  get generation(): number {
    return this.semantics.generation;
  }

  /** Changes whenever the model does. */
  get modelVersion(): unknown {
    return this.#loop.current;
  }

  /** Changes whenever another node gets the focus. */
  get focusVersion(): unknown {
    return this.tree.focus.node;
  }

  get streamCount(): number {
    return this.#tasks.streamCount;
  }

  get hasRunningTasks(): boolean {
    return !this.#tasks.isIdle;
  }

  /** Handles input against the current view, and says whether anything used it. */
  dispatch(event: InputEvent): boolean {
    this.settle();
    const { tree, semantics, commands } = this;
    return dispatchInput({ tree, semantics, commands, finder: this.#finder }, event);
  }

  /** What a finger that lands on a point could drag. */
  touchGrabAt(point: Point): TouchGrab | undefined {
    if (!this.tree.root.mounted) return undefined;
    this.settle();
    return touchGrabAt(this.tree, point);
  }

  /** Takes over a scroll that the host made. */
  adoptScroll(node: SemanticsNodeId, offset: Point): void {
    const owner = this.semantics.get(node)?.owner;
    if (owner?.mounted) scrollTo(owner, offset);
  }

  /** Finds what is under a resting pointer, after the content has moved. */
  refreshHover(): void {
    this.tree.pointer.refresh();
  }

  run(effect: Effect<never>): void {
    this.#tasks.run(effect);
  }

  post(task: ServiceTask<unknown>): void {
    this.#tasks.post(task);
  }

  send(message: unknown): void {
    if (message instanceof FindMessage) return this.#finder.receive(message);
    for (const observer of this.#options.observers) observer.received?.(message);
    if (message === DISMISS_ERROR) this.#view.dismissFault();
    else this.#loop.send(message);
  }

  /** Runs a function of the program's on a model that can be shown. If there is none, or it throws, nothing is returned. */
  withModel<Result>(read: (model: unknown) => Result): Result | undefined {
    this.settle();
    const { current } = this.#loop;
    return current && this.tree.guard(() => read(current.model), undefined);
  }

  /** The program's message for a close that it holds, once it has what is being typed. */
  heldClose(): unknown {
    this.settle();
    this.tree.focus.finishEdit();
    return this.withModel((model) => this.#program.holdClose?.(model));
  }

  /** What copying would take. */
  selectedText(): string | undefined {
    this.settle();
    const { node } = this.tree.focus;
    const own = (): string | undefined => node?.widget.selectedText?.(node.props, node.context);
    return this.tree.pointer.selection.text ?? this.tree.guard(own, undefined);
  }

  scrollOffset(id: string): Point | undefined {
    const scroll = this.tree.find(id)?.scroll;
    return scroll && { x: scroll.start, y: scroll.viewport.y };
  }

  setMetrics(metrics: SurfaceMetrics): void {
    const tree = this.tree;
    const isNewScale = metrics.scale !== tree.metrics.scale;
    tree.metrics = metrics;
    for (const node of [tree.root, ...tree.overlays]) node.mark(Pass.layout);
    if (isNewScale) this.remeasure();
  }

  /** Shows what a host draws for want of native menus and dialogs, above all else. */
  showHostViews(views: readonly Child<unknown>[]): void {
    if (this.tree.root.mounted) this.#view.showHostViews(views);
  }

  setForcedColors(colors: ForcedColors | undefined): void {
    this.#view.setForcedColors(colors);
  }

  /** Measures and draws everything afresh. */
  remeasure(): void {
    this.#options.text.reset(this.tree.metrics.scale);
    this.tree.invalidate();
    this.#frame = undefined;
  }

  /** Brings the view, the retained tree and its layout up to date with the model. */
  settle(): void {
    this.#settler.settle();
  }

  /** Reports a view that changes each time that it is built or drawn, and leaves it as it is until something else changes. */
  stopRedrawing(): void {
    this.#settler.giveUp();
  }

  /** The next frame, or nothing if it would be the same as the last. */
  drawFrame(): DrawFrame | undefined {
    this.settle();
    resumeCycles(this.tree);
    const { root, metrics } = this.tree;
    if (this.#frame && !(root.pending & Pass.paint)) return undefined;
    const last = root.picture;
    this.tree.isPainting = true;
    const picture = this.#view.runPass('paint', this.#loop, () => paintPass(root));
    this.tree.isPainting = false;
    // The error panel of a paint that failed is still to be built.
    if (picture === last && equal(metrics, this.#frame?.metrics, 1))
      return this.#view.isStale ? this.drawFrame() : undefined;
    return (this.#frame = layerPass(picture, metrics, this.#frame));
  }

  /** Some change is not in the semantic tree yet. */
  get hasUnpublished(): boolean {
    return (this.tree.root.pending & Pass.semantics) !== 0;
  }

  /** What has changed in the semantic tree since the last commit, if anything. */
  commitSemantics(reach?: Reach): SemanticsCommit | undefined {
    this.settle();
    const { root, focus, pointer } = this.tree;
    this.#view.runPass('semantics', this.#loop, () => semanticsPass(root, this.semantics, reach));
    const isArmed = this.#options.observers.size > 0;
    return this.semantics.commit(root, focus.holder, isArmed ? pointerTargets(pointer, this.semantics) : undefined);
  }

  dispose(): void {
    if (!this.tree.root.mounted) return;
    this.#stopFollowingAppearance();
    this.#loop.stop();
    this.tree.pointer.selection.release();
    this.tree.pointer.drag.stop();
    this.#options.images.dispose();
    this.#tasks.dispose();
    unmount(this.tree.root);
    this.tree.yogaConfig.free();
  }
}
