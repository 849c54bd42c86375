import type { Config, Yoga } from 'yoga-layout/load';
import type { HostWallClock } from '../../shared/clock.ts';
import type { Failure, ServiceResult } from '../../shared/errors.ts';
import type { SurfaceMetrics } from '../../shared/geometry.ts';
import type { Platform } from '../../shared/input.ts';
import type { ImageStore } from '../images/image-store.ts';
import type { CommandRouter } from '../commands/command-router.ts';
import { Focus } from '../input/focus.ts';
import { Pointer } from '../input/pointer.ts';
import { OutOfView } from '../paint/out-of-view.ts';
import type { ServiceTask } from '../runtime/service-task.ts';
import type { Locale } from '../text/locale.ts';
import type { TextSystem } from '../text/text-system.ts';
import type { Theme } from '../theme/theme.ts';
import { Node, Pass } from './node.ts';
import type { WidgetView } from './view.ts';

/** What the retained tree needs from the runtime around it. */
interface TreeHost {
  readonly yoga: Yoga;
  readonly text: TextSystem;
  readonly images: ImageStore<unknown>;
  readonly platform: Platform;
  readonly clock: HostWallClock;
  /** Transitions end as they begin, because the clock may never move. */
  readonly isStill?: boolean;
  commands(): CommandRouter;
  /** Some pass has work to do. */
  changed(): void;
  send(message: unknown): void;
  /** A view or a widget threw. */
  fail(error: unknown): void;
  /** Runs a task for a widget, and returns a function that cancels it. */
  load(task: ServiceTask<unknown>, done: (result: ServiceResult<unknown>) => void): () => void;
  /** The same for a task that never ends. */
  stream(task: ServiceTask<never>, emit: (value: unknown) => void, failed: (failure: Failure) => void): () => void;
}

/** The retained nodes of one window, and what they all share. */
export class Tree {
  readonly root: Node;
  readonly focus = new Focus(this);
  readonly pointer = new Pointer(this);
  readonly outOfView = new OutOfView();
  readonly yogaConfig: Config;
  /** Back to front: in tree order, and then those that stand beside a modal. */
  overlays: readonly Node[] = [];
  locale: Locale = { language: undefined, direction: 'ltr' };
  /** The paint pass is running. */
  isPainting = false;
  /** The nodes whose cycles rest until they are in view again. */
  readonly resting = new Set<Node>();
  /** When the last transition that has started will end, on the host's clock. */
  movingUntil = 0;
  /** How many nodes are mounted. */
  size = 0;
  nextUid = 0;

  constructor(
    readonly host: TreeHost,
    rootView: WidgetView,
    public metrics: SurfaceMetrics,
    public theme: Theme,
  ) {
    this.yogaConfig = host.yoga.Config.create();
    // Yoga rounds its cached results in place, so an edited tree would drift from a fresh one. The layout pass rounds.
    this.yogaConfig.setPointScaleFactor(0);
    this.root = this.createNode(undefined, rootView);
  }

  get isStill(): boolean {
    return this.theme.reducedMotion || this.host.isStill === true;
  }

  createNode(parent: Node | undefined, view: WidgetView): Node {
    return new Node(this, parent, this.nextUid++, view);
  }

  /** Rebuilds every node, after a change to the theme, the scale or the fonts. */
  invalidate(): void {
    for (const node of this.root.walk(true)) node.mark(Pass.build);
  }

  /** Takes effect with the next build. */
  setLocale(locale: Locale): void {
    const before = this.locale;
    this.locale = locale;
    if (locale.direction !== before.direction) this.root.mark(Pass.build);
    if (locale.language === before.language) return;
    this.host.text.setLanguage(locale.language);
    this.invalidate();
  }

  /** Has a screen reader say something. The root's state holds it, for the live region that the root shows. */
  announce(text: string): void {
    const { context } = this.root;
    context.setState({ text, onExpire: context.local((cx) => cx.setState(undefined)) });
  }

  find(id: string): Node | undefined {
    return this.root.find(id) ?? this.root.find(id, true);
  }

  /** Runs an app's or a widget's code. If it throws, the error is reported and the pass carries on with `fallback`. */
  guard<Value>(work: () => Value, fallback: Value): Value {
    try {
      return work();
    } catch (error) {
      this.host.fail(error);
      return fallback;
    }
  }
}
