import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import type { DevToolsPipe } from './devtools-pipe.ts';

export const PROCESS_KINDS = ['browser', 'renderer', 'gpu', 'other'] as const;
export type ProcessKind = (typeof PROCESS_KINDS)[number];

/** Milliseconds of CPU time. */
export type Cpu = Record<ProcessKind | 'total', number>;

const processes = z.object({
  processInfo: z.array(z.object({ id: z.number(), type: z.string(), cpuTime: z.number() })),
});
type ProcessInfo = z.infer<typeof processes>['processInfo'][number];

/** The CPU time that all of an app's processes use while `work` runs. */
export async function measureCpu(devTools: DevToolsPipe, work: () => Promise<unknown>): Promise<Cpu> {
  const list = async (): Promise<ProcessInfo[]> =>
    processes.parse(await devTools.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await list()).flatMap(clocksOf));
  await work();
  const cpu: Cpu = { total: 0, browser: 0, renderer: 0, gpu: 0, other: 0 };
  for (const info of await list()) {
    const kind = PROCESS_KINDS.find((name) => name === info.type.toLowerCase()) ?? 'other';
    for (const [id, time] of clocksOf(info)) {
      const used = time - (before.get(id) ?? 0);
      cpu[kind] += used;
      cpu.total += used;
    }
  }
  return cpu;
}

/**
 * On Linux, Chromium's own figure moves in steps of 10 ms, so the scheduler's nanosecond clocks are read instead. They
 * are kept by thread, because a sum would go backwards when an idle pool thread ends.
 */
function clocksOf({ id, cpuTime }: ProcessInfo): [id: number, milliseconds: number][] {
  if (!existsSync(`/proc/${id}/schedstat`)) return [[id, cpuTime * 1000]];
  return readdirSync(`/proc/${id}/task`).flatMap((thread): [number, number][] => {
    try {
      return [[Number(thread), Number.parseInt(readFileSync(`/proc/${id}/task/${thread}/schedstat`, 'utf8')) / 1e6]];
    } catch {
      // The thread ended after it was listed.
      return [];
    }
  });
}
