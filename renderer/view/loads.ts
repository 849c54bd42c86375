import { isServiceTask, type ServiceTask } from '../runtime/service-task.ts';
import { type Node, Pass } from './node.ts';

interface Load {
  value: unknown;
  wanted: boolean;
  cancel?(): void;
}

/** The values that one widget has asked for with `cx.load`. */
export class Loads {
  readonly #node: Node;
  readonly #loads = new Map<string, Load>();

  constructor(node: Node) {
    this.#node = node;
  }

  get<Value>(key: string, start: () => Value | ServiceTask<Value>): Value | undefined {
    const load = this.#loads.get(key) ?? this.#start(key, start());
    this.#loads.set(key, load);
    load.wanted = true;
    return load.value as Value | undefined;
  }

  /** Keeps something for as long as each build asks for it. */
  hold<Held extends { release(this: void): void }>(key: string, take: () => Held): Held {
    const held = this.get(key, take) as Held;
    Object.assign(this.#loads.get(key) ?? {}, { cancel: held.release });
    return held;
  }

  /** Drops whatever has not been asked for since the last sweep. */
  sweep(): void {
    for (const [key, load] of this.#loads) {
      if (!load.wanted) {
        load.cancel?.();
        this.#loads.delete(key);
      }
      load.wanted = false;
    }
  }

  #start(key: string, started: unknown): Load {
    if (!isServiceTask(started)) return { value: started, wanted: true };
    const load: Load = { value: undefined, wanted: true };
    load.cancel = this.#node.tree.host.load(started, (result) => {
      // A load that failed is forgotten, so that the widget's next build tries it again.
      if (result.status !== 'success') return void this.#loads.delete(key);
      load.value = result.value;
      this.#node.mark(Pass.build);
    });
    return load;
  }
}
