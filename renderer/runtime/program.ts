import type { Platform } from '../../shared/input.ts';
import type { ActionCommand } from '../commands/action-command-map.ts';
import type { Direction } from '../text/direction.ts';
import type { Appearance } from '../../shared/theme.ts';
import type { Theme, ThemeOverrides } from '../theme/theme.ts';
import type { View } from '../view/view.ts';
import type { Effect } from './effect.ts';
import type { Environment } from './environment.ts';
import type { Persist } from './persist.ts';
import type { Subscription } from './subscription.ts';

/** The next model, and then any effects. */
export type Step<Model, Msg> = readonly [Model, ...Effect<Msg>[]];

/** What `view` can read besides the model. */
export interface ViewEnvironment {
  readonly theme: Theme;
  readonly platform: Platform;
}

/** What runs in a window: a model, the messages that change it, and what follows from it. */
export interface Program<Model, Msg, Payload = undefined> {
  readonly init: (payload: Payload, env: Environment) => Step<Model, NoInfer<Msg>>;
  readonly update: (model: Model, message: Msg, env: Environment) => Step<NoInfer<Model>, NoInfer<Msg>>;
  readonly view: (model: Model, env: ViewEnvironment) => View<NoInfer<Msg>>;
  readonly subscriptions?: (model: Model) => readonly Subscription<NoInfer<Msg>>[];
  readonly commands?: (model: Model) => readonly ActionCommand<NoInfer<Msg>>[];
  readonly title?: (model: Model) => string;
  /** Replaces tokens and built-in strings. */
  readonly theme?: (model: Model, appearance: Appearance) => ThemeOverrides;
  /** A BCP 47 tag such as `ar` or `zh-Hant`. It chooses a screen reader's voice and the forms of Han characters. */
  readonly language?: (model: Model) => string | undefined;
  /** `rtl` mirrors the window. The default is the direction of the language, or else `ltr`. */
  readonly direction?: (model: Model) => Direction | undefined;
  /**
   * Called when the window is about to close, or the app to quit. If it returns a message, the close waits until the
   * program has answered with the `allowClose` or the `cancelClose` effect.
   */
  readonly holdClose?: (model: Model) => NoInfer<Msg> | undefined;
  readonly persist?: Persist<NoInfer<Model>, NoInfer<Msg>>;
}

/** A program as the runtime sees it. */
export type AnyProgram = Program<unknown, unknown, unknown>;

/** A program of any model and message type that takes this payload. */
export interface ProgramFor<Payload> {
  readonly init: (payload: Payload, env: Environment) => unknown;
  readonly update: (model: never, message: never, env: Environment) => unknown;
  readonly view: (model: never, env: ViewEnvironment) => unknown;
}

/** Declares a program. The message type is that of `update`'s second parameter. */
export function defineProgram<Model, Msg, Payload = undefined>(
  program: Program<Model, Msg, Payload>,
): Program<Model, Msg, Payload> {
  return program;
}
