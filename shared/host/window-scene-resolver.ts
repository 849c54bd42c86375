import * as z from 'zod/mini';
import type { App, Scene } from '../app.ts';
import { ServiceError } from '../errors.ts';
import { validate } from '../validate.ts';

/** A scene with a payload that passed its schema. */
export interface ResolvedScene {
  readonly scene: Scene;
  readonly payload: unknown;
  /** Set if the scene allows one window per key. */
  readonly key: string | undefined;
}

/** Accepts or rejects a request to open a scene, before any native window exists. */
export class WindowSceneResolver {
  readonly #scenes: ReadonlyMap<string, Scene>;

  constructor(app: App) {
    this.#scenes = new Map(Object.entries(app.scenes));
  }

  sceneOf(id: string): Scene | undefined {
    return this.#scenes.get(id);
  }

  /** The scene, if it can open with no payload. */
  sceneWithoutPayload(id: string): Scene | undefined {
    const scene = this.#scenes.get(id);
    return scene?.payload && !z.safeParse(scene.payload, undefined).success ? undefined : scene;
  }

  /** Throws a ServiceError to reject. */
  resolve(id: string, raw: unknown): ResolvedScene {
    const scene = this.#scenes.get(id);
    if (!scene) {
      const known = [...this.#scenes.keys()].join(', ');
      throw new ServiceError('unknown-scene', `There is no scene "${id}". The app has: ${known}.`);
    }
    const payload = validate(scene.payload ?? z.undefined(), raw, 'bad-payload', `The payload of scene "${id}"`);
    return { scene, payload, key: scene.key?.(payload) };
  }
}
