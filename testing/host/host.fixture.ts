import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod/mini';
import { MemoryStorage } from '../memory-storage.ts';
import { VirtualClock } from '../virtual-clock.ts';
import { defineApp, defineStore } from '../../shared/app.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { Channel } from '../../shared/host/channel.ts';
import { restoreWindows } from '../../shared/host/open-window.ts';
import { createWindowHost } from '../../shared/host/window-host.ts';

export const app = defineApp({
  scenes: {
    home: { title: 'Home', minWidth: 100, maxWidth: 1000, services: ['stores'] },
    item: { title: 'Item', payload: z.object({ id: z.int() }), key: ({ id }) => String(id), services: ['files'] },
    tool: { title: 'Tool', parent: true },
    sheet: { title: 'Sheet', modal: true },
  },
  primary: 'home',
  stores: {
    list: defineStore({ initial: [], action: z.string(), update: (list, item) => [...list, item] }),
  },
});

/** A native window that notes what it is asked, and a page that `agrees` to close, `holds` the close or `hangs`. */
class FakeNative {
  calls = [];
  behaviour = 'agrees';
  /** The answers that the user has still to give. */
  holds = [];

  constructor(spec, report) {
    Object.assign(this, { spec, report });
    for (const name of ['reveal', 'focus', 'show', 'minimize', 'setTitle', 'reload', 'disposeRenderer'])
      this[name] = () => void this.calls.push(name);
  }

  resize(size) {
    this.report({ type: 'changed', facts: size });
  }

  placement() {}

  /** Like Electron's, a destroyed window reports that it has closed. */
  destroy() {
    this.calls.push('destroy');
    this.report({ type: 'closed' });
  }

  connect() {
    const [near, far] = linkedPorts();
    const answer = ({ method, input, progress }) => {
      if (this.behaviour === 'hangs') return new Promise(() => {});
      if (method === 'ping' || input.hasAgreed || this.behaviour === 'agrees') return true;
      progress();
      return new Promise((resolve) => this.holds.push(resolve));
    };
    Object.assign(this, { near, far, holds: [], page: new Channel(near, { answer }) });
    this.report({ type: 'connected', port: far });
    return this;
  }

  answer(agrees) {
    for (const resolve of this.holds.splice(0)) resolve(agrees);
    return nextTurn();
  }
}

/** The real host on a platform of fakes. The native of window `n` is `natives[n - 1]`. */
export function setUp({ name = 'linux', storage = new MemoryStorage(), ...options } = {}) {
  const [natives, log, exits] = [[], [], []];
  const clock = new VirtualClock();
  const platform = {
    name,
    clock,
    storage,
    appearance: () => ({ scheme: 'dark' }),
    settingsFile: (file) => storage.settingsFile(file),
    log: (line) => log.push(line),
    createWindow: (spec, report) => natives[natives.push(new FakeNative(spec, report)) - 1],
    exit: () => exits.push(clock.now()),
  };
  const host = createWindowHost(app, platform, options.resolver);
  restoreWindows(host);
  const open = (scene, payload?, options?) => host.queue.submit({ ...options, type: 'open', scene, payload });
  return {
    host,
    natives,
    log,
    exits,
    clock,
    storage,
    open,
    connect: async (...request) => natives[(await open(...request)).window - 1].connect(),
    close: (window) => host.queue.submit({ type: 'close', window }),
    ids: () => host.registry.all.map(({ id }) => id),
    heard(type, window?) {
      const events = [];
      host.events.listen(type, (event) => events.push(event), window);
      return events;
    },
    async pass(milliseconds = 0) {
      await nextTurn();
      await clock.advance(milliseconds);
    },
  };
}
