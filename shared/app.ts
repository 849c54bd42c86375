import type { ServiceName } from './services.ts';
import type { Schema } from './validate.ts';

/** A kind of window. */
export interface SceneSpec<Payload> {
  /** The window's title, unless the program has a `title`. */
  readonly title: string;
  /** The size of the window's content, in logical pixels. */
  readonly width?: number;
  readonly height?: number;
  readonly minWidth?: number;
  readonly minHeight?: number;
  /** What a request to open this scene must carry. Without it the scene takes no payload. */
  readonly payload?: Schema<Payload>;
  /** The services that the window may call, besides windows and theme. */
  readonly services?: readonly ServiceName[];
  /** One window per key: a second request with the same key focuses the first window. */
  key?(this: void, payload: Payload): string;
}

/** A scene of an app, as `app.scenes.<id>`. */
export interface Scene<Payload = unknown> extends SceneSpec<Payload> {
  readonly id: string;
}

/** An app's contract, known to both processes. */
export interface App<Payloads = Record<string, unknown>> {
  readonly scenes: { readonly [Id in keyof Payloads]: Scene<Payloads[Id]> };
  readonly primary: string;
}

/** The payload type of a scene: `PayloadOf<typeof app.scenes.record>`. */
export type PayloadOf<S> = S extends Scene<infer Payload> ? Payload : never;

/** The payload argument of a request to open a scene, which may be left out if the scene takes none. */
export type PayloadArgument<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

type Declared<Payloads> = { [Id in keyof Payloads]: unknown extends Payloads[Id] ? undefined : Payloads[Id] };

type NeedsNoPayload<Payloads> = { [Id in keyof Payloads]: undefined extends Payloads[Id] ? Id : never }[keyof Payloads];

/** Declares an app's scenes, and the one that opens at launch. */
export function defineApp<Payloads>(spec: {
  readonly scenes: { readonly [Id in keyof Payloads]: SceneSpec<Payloads[Id]> };
  readonly primary: NoInfer<NeedsNoPayload<Payloads>> & string;
}): App<Declared<Payloads>> {
  const scenes = Object.entries<SceneSpec<unknown>>(spec.scenes).map(([id, scene]) => [id, { ...scene, id }]);
  return { scenes: Object.fromEntries(scenes) as App<Declared<Payloads>>['scenes'], primary: spec.primary };
}
