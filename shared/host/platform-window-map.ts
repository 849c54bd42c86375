import type { WindowId } from '../windows.ts';
import type { PlatformWindow } from './platform.ts';

/** The one-to-one binding between the platform's windows and WindowIds. */
export class PlatformWindowMap<Native extends PlatformWindow> {
  readonly #natives = new Map<WindowId, Native>();
  readonly #ids = new Map<Native, WindowId>();

  bind(id: WindowId, native: Native): void {
    this.#natives.set(id, native);
    this.#ids.set(native, id);
  }

  unbind(id: WindowId): void {
    const native = this.#natives.get(id);
    if (native) this.#ids.delete(native);
    this.#natives.delete(id);
  }

  nativeOf(id: WindowId | undefined): Native | undefined {
    return id === undefined ? undefined : this.#natives.get(id);
  }

  idOf(native: Native): WindowId | undefined {
    return this.#ids.get(native);
  }
}
