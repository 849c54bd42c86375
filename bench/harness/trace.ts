import { once } from 'node:events';
import * as z from 'zod';
import type { DevToolsPipe } from './devtools-pipe.ts';

const END_TIMEOUT_MS = 30_000;

const traceEvent = z.object({
  name: z.string(),
  ts: z.number(),
  ph: z.string().optional(),
  id2: z.object({ local: z.string().optional() }).optional(),
  args: z.unknown().optional(),
});
const chunk = z.object({ value: z.array(traceEvent) });

export type TraceEvent = z.infer<typeof traceEvent>;

/** Chromium's own record of what its processes did during `work`. It needs no script in the page. */
export async function trace<Result>(
  devTools: DevToolsPipe,
  categories: readonly string[],
  work: () => Promise<Result>,
): Promise<{ result: Result; events: TraceEvent[] }> {
  await devTools.send('Tracing.start', { traceConfig: { includedCategories: categories, excludedCategories: ['*'] } });
  const result = await work();
  const chunks: unknown[] = [];
  const collect = (params: unknown): void => void chunks.push(params);
  devTools.on('Tracing.dataCollected', collect);
  await Promise.all([
    once(devTools, 'Tracing.tracingComplete', { signal: AbortSignal.timeout(END_TIMEOUT_MS) }),
    devTools.send('Tracing.end'),
  ]);
  devTools.off('Tracing.dataCollected', collect);
  return { result, events: chunks.flatMap((params) => chunk.parse(params).value) };
}
