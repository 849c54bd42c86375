/** How a contender sends each kind of value to main and gets it back. */
export interface Echoes {
  small(this: void, value: { id: number; name: string }): Promise<{ id: number; name: string }>;
  large(this: void, bytes: Uint8Array): Promise<Uint8Array>;
}

export const BURST_CALLS = 10_000;
export const SERIAL_CALLS = 200;
const LARGE_BYTES = 16 * 1024 * 1024;

export const PEERS = ['invoke', 'remote', 'port'] as const;
export type Peer = (typeof PEERS)[number];

export const WORKLOADS = ['burst', 'serial', 'large'] as const;
export type Workload = (typeof WORKLOADS)[number];

/** Gives the page a `measure` function, which times a workload in milliseconds and rejects on a wrong answer. */
export function exposeWorkloads({ small, large }: Echoes): void {
  const bytes = new Uint8Array(LARGE_BYTES).fill(7);
  const workloads: Record<Workload, () => Promise<boolean>> = {
    async burst() {
      const answers = await Promise.all(Array.from({ length: BURST_CALLS }, (_, id) => small({ id, name: 'row' })));
      return answers.every(({ id }, index) => id === index);
    },
    async serial() {
      for (let id = 0; id < SERIAL_CALLS; id++) if ((await small({ id, name: 'row' })).id !== id) return false;
      return true;
    },
    large: async () => (await large(bytes))[LARGE_BYTES - 1] === 7,
  };
  const measure = async (name: Workload): Promise<number> => {
    const start = performance.now();
    if (!(await workloads[name]())) throw new Error(`A call of "${name}" got the wrong answer.`);
    return performance.now() - start;
  };
  Object.assign(globalThis, { measure });
}
