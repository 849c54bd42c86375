import { messageOf } from '../../shared/errors.ts';
import type { Platform } from '../../shared/input.ts';
import { type Locale, localeOf } from '../text/locale.ts';
import { equal } from '../../shared/equal.ts';
import type { Appearance } from '../../shared/theme.ts';
import type { ForcedColors } from '../theme/forced-colors.ts';
import { LiveStrings } from '../theme/live-strings.ts';
import { type ThemeOverrides, themeOf } from '../theme/theme.ts';
import { Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { Child, View } from '../view/view.ts';
import type { ProgramLoop } from './program-loop.ts';
import type { AnyProgram } from './program.ts';
import { type Fault, rootView } from './root-view.ts';

interface Rendered {
  readonly model: unknown;
  readonly view: View<unknown>;
  readonly title: string | undefined;
  readonly locale: Locale;
}

interface ProgramViewOptions {
  program(this: void): AnyProgram;
  readonly platform: Platform;
  readonly appearance: Appearance;
  log(this: void, line: string): void;
  conceal(this: void, text: string): string;
  changed(this: void): void;
}

/** What to show in place of the error panel. It is asked whether or not there is a fault. */
export type ErrorPanel = (fault: Fault | undefined) => Child<unknown>;

/** Puts a program's view, the error panel and the find bar into the tree. A model that cannot be shown gives way to the last that could. */
export class ProgramView {
  readonly #options: ProgramViewOptions;
  /** The last model that was built without an error. */
  #built: Rendered | undefined;
  /** The last that got through each pass. The passes run in either order, and may not call the same code. */
  readonly #passed: { paint?: Rendered; semantics?: Rendered } = {};
  #fault: Fault | undefined;
  /** What the root has besides the find bar. */
  #shown: Parameters<typeof rootView> = [undefined, undefined];
  #findBar: View<unknown> | undefined;
  #hostViews: readonly Child<unknown>[] = [];
  #errorPanel: ErrorPanel | undefined;
  #appearance: Appearance;
  #forcedColors: ForcedColors | undefined;
  /** What the tree's theme was made from. */
  #themed: unknown;
  readonly #strings = new LiveStrings();
  faultCount = 0;
  isStale = true;

  constructor(options: ProgramViewOptions) {
    this.#options = options;
    this.#appearance = options.appearance;
  }

  setAppearance(appearance: Appearance): void {
    if (equal(appearance, this.#appearance)) return;
    this.#appearance = appearance;
    this.invalidate();
  }

  setForcedColors(colors: ForcedColors | undefined): void {
    if (equal(colors, this.#forcedColors)) return;
    this.#forcedColors = colors;
    this.invalidate();
  }

  get title(): string | undefined {
    return this.#built?.title;
  }

  invalidate(): void {
    this.isStale = true;
    this.#options.changed();
  }

  /** The first fault stays on screen, because later ones are often its consequences. */
  fail(error: unknown): void {
    this.faultCount++;
    const { conceal } = this.#options;
    const details = conceal(error instanceof Error ? (error.stack ?? error.message) : String(error));
    if (this.#fault?.details !== details) this.#options.log(details);
    if (this.#fault) return;
    this.#fault = { error: conceal(messageOf(error)), details, recoverable: true };
    this.invalidate();
  }

  dismissFault(): void {
    this.#fault = undefined;
    this.invalidate();
  }

  showHostViews(views: readonly Child<unknown>[]): void {
    this.#hostViews = views;
    this.invalidate();
  }

  replaceErrorPanel(panel: ErrorPanel): void {
    this.#errorPanel = panel;
    this.invalidate();
  }

  /** Changes the bar without calling the program's `view`. */
  showFindBar(tree: Tree, bar: View<unknown> | undefined): void {
    const [view, fault] = this.#shown;
    this.#findBar = bar;
    const panel = this.#errorPanel;
    tree.root.props = rootView(view, panel ? undefined : fault, bar, [panel?.(fault), ...this.#hostViews]).props;
    tree.root.mark(Pass.build);
  }

  /** Calls `view`, hands the result to the root, and has `buildTree` build it. */
  build(tree: Tree, loop: ProgramLoop, buildTree: () => void): void {
    const { platform } = this.#options;
    const program = this.#options.program();
    const faultsBefore = this.faultCount;
    const render = ({ model }: { model: unknown }): Rendered => {
      this.#applyTheme(tree, program.theme?.(model, this.#appearance));
      return {
        model,
        view: program.view(model, { theme: tree.theme, platform }),
        title: program.title?.(model),
        locale: localeOf(program.language?.(model), program.direction?.(model)),
      };
    };
    if (!loop.current) this.#applyTheme(tree, undefined);
    this.isStale = false;
    const next = tree.guard(() => loop.current && render(loop.current), undefined);
    const shown = next ?? this.#built;
    if (shown) tree.setLocale(shown.locale);
    this.#shown = [shown?.view, this.#fault && { ...this.#fault, recoverable: shown !== undefined }];
    this.showFindBar(tree, this.#findBar);
    buildTree();
    if (this.faultCount === faultsBefore) this.#built = next;
    else loop.restore(this.#built);
  }

  /** Runs the paint or the semantics pass, either of which may call the app's own code, such as a table's `cell`. */
  runPass<Result>(pass: 'paint' | 'semantics', loop: ProgramLoop, run: () => Result): Result {
    const faultsBefore = this.faultCount;
    const result = run();
    if (this.faultCount > faultsBefore) loop.restore(this.#passed[pass]);
    else this.#passed[pass] = this.#built;
    return result;
  }

  #applyTheme(tree: Tree, given: ThemeOverrides | undefined): void {
    const overrides = { ...given, strings: this.#strings.follow(given?.strings) };
    const inputs = [this.#appearance, overrides, this.#forcedColors];
    if (equal(inputs, this.#themed)) return;
    this.#themed = inputs;
    tree.theme = themeOf(this.#appearance, overrides, this.#forcedColors);
    tree.invalidate();
  }
}
