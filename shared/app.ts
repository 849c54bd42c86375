import type { ChannelSpecs } from './channels.ts';
import type { DesktopSpec } from './desktop.ts';
import { clamp, type Size } from './geometry.ts';
import type { ServiceName } from './services.ts';
import type { Settings } from './settings.ts';
import type { Schema } from './validate.ts';

/** A kind of window. */
export interface SceneSpec<Payload, ChannelId extends string = string> {
  /** The window's title, unless the request or the program has one. */
  readonly title: string;
  /** The size of the window's content in logical pixels, until the user gives it another. */
  readonly width?: number;
  readonly height?: number;
  readonly minWidth?: number;
  readonly minHeight?: number;
  readonly maxWidth?: number;
  readonly maxHeight?: number;
  /** Stays above the window that opened it, and closes with it. */
  readonly parent?: boolean;
  /** Has a parent, which takes no input while this window is open. */
  readonly modal?: boolean;
  /** Has no title bar. Give a view `dragRegion` to move the window by. */
  readonly frameless?: boolean;
  /** What a request to open this scene must carry. Without it the scene takes no payload. */
  readonly payload?: Schema<Payload>;
  /** The services that the window may call, besides windows and theme. */
  readonly services?: readonly ServiceName[];
  /** The app's channels that the window may call. */
  readonly channels?: readonly ChannelId[];
  /** Where the window and its workers may fetch from or open a WebSocket to, such as `https://api.example.com`. */
  readonly origins?: readonly string[];
  /** One window per key: a second request with the same key focuses the first window. The key is saved with the window. */
  key?(this: void, payload: Payload): string;
}

/** A scene of an app, as `app.scenes.<id>`. */
export interface Scene<Payload = unknown> extends SceneSpec<Payload> {
  readonly id: string;
}

/** State that lives in main and that windows share. It changes only through actions, which main applies one at a time. */
export interface StoreSpec<State, Action> {
  /** Plain data. */
  readonly initial: State;
  readonly action: Schema<Action>;
  update(this: void, state: State, action: Action): State;
}

/** A store of an app, as `app.stores.<id>`. */
export interface Store<State = unknown, Action = unknown> extends StoreSpec<State, Action> {
  readonly id: string;
}

type StoreSpecs = Readonly<Record<string, StoreSpec<unknown, unknown>>>;

/** An app's contract, known to both processes. */
export interface App<Payloads = Record<string, unknown>, Stores = StoreSpecs, Channels = ChannelSpecs> {
  readonly scenes: { readonly [Id in keyof Payloads]: Scene<Payloads[Id]> };
  readonly stores: { readonly [Id in keyof Stores]: Stores[Id] & { readonly id: string } };
  readonly channels: { readonly [Id in keyof Channels]: Channels[Id] & { readonly id: string } };
  readonly primary: string;
  readonly schemes: readonly string[];
  readonly settings?: Settings;
  readonly desktop?: DesktopSpec;
}

/** The payload type of a scene: `PayloadOf<typeof app.scenes.record>`. */
export type PayloadOf<S> = S extends Scene<infer Payload> ? Payload : never;

// oxlint-disable-next-line typescript/no-generated-empty-object-type -- an app that declares none has no keys
type None = Record<never, never>;

type Declared<Payloads> = { [Id in keyof Payloads]: unknown extends Payloads[Id] ? undefined : Payloads[Id] };

type NeedsNoPayload<Payloads> = { [Id in keyof Payloads]: undefined extends Payloads[Id] ? Id : never }[keyof Payloads];

/** Declares an app: its scenes, the one that opens at launch, and its stores. */
export function defineApp<Payloads, Stores extends StoreSpecs = None, Channels extends ChannelSpecs = None>(spec: {
  readonly scenes: { readonly [Id in keyof Payloads]: SceneSpec<Payloads[Id], NoInfer<keyof Channels & string>> };
  readonly primary: NoInfer<NeedsNoPayload<Payloads>> & string;
  readonly stores?: Stores;
  readonly channels?: Channels;
  /** From `defineSettings`. */
  readonly settings?: Settings;
  /** The links, permissions and file types that the app opts in to. */
  readonly desktop?: DesktopSpec;
  /** The URL schemes of the app's own links, such as `myapp`. A launch with such a link delivers it as a route. */
  readonly schemes?: readonly string[];
}): App<Declared<Payloads>, Stores, Channels> {
  const withIds = (specs: object): object =>
    Object.fromEntries(Object.entries(specs).map(([id, each]: [string, object]) => [id, { ...each, id }]));
  const { scenes, stores = {}, primary, schemes = [], settings, desktop } = spec;
  const channels = withIds(spec.channels ?? {});
  return { scenes: withIds(scenes), stores: withIds(stores), channels, primary, schemes, settings, desktop } as App<
    Declared<Payloads>,
    Stores,
    Channels
  >;
}

/** Declares a store, for `defineApp`. */
export function defineStore<State, Action>(spec: StoreSpec<State, Action>): StoreSpec<State, Action> {
  return spec;
}

/** A content size that a scene allows: the one given, or else the scene's own. */
export function sizeWithin(
  scene: Scene,
  size: Size = { width: scene.width ?? 800, height: scene.height ?? 600 },
): Size {
  return {
    width: Math.round(clamp(size.width, scene.minWidth ?? 1, scene.maxWidth ?? Infinity)),
    height: Math.round(clamp(size.height, scene.minHeight ?? 1, scene.maxHeight ?? Infinity)),
  };
}
