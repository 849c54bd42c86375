import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { DevToolsPipe } from './devtools-pipe.ts';

const WAIT_TIMEOUT_MS = 60_000;

const targets = z.object({
  targetInfos: z.array(z.object({ targetId: z.string(), type: z.string(), url: z.string() })),
});
const evaluated = z.object({
  result: z.object({ value: z.unknown().optional(), description: z.string().optional() }),
  exceptionDetails: z.unknown().optional(),
});

/** The page of an app's only window. */
export class Page {
  private constructor(
    readonly devTools: DevToolsPipe,
    private readonly sessionId: string,
  ) {}

  static async attach(devTools: DevToolsPipe): Promise<Page> {
    const { targetId } = await poll('a window', async () => {
      const { targetInfos } = targets.parse(await devTools.send('Target.getTargets'));
      return targetInfos.find(
        ({ type, url }) => type === 'page' && url !== '' && url !== 'about:blank' && !url.endsWith('#spare'),
      );
    });
    const attached = await devTools.send('Target.attachToTarget', { targetId, flatten: true });
    return new Page(devTools, z.object({ sessionId: z.string() }).parse(attached).sessionId);
  }

  send(method: string, params?: object): Promise<unknown> {
    return this.devTools.send(method, params, this.sessionId);
  }

  async evaluate<Value>(expression: string, schema: z.ZodType<Value>): Promise<Value> {
    const answer = await this.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    const { result, exceptionDetails } = evaluated.parse(answer);
    if (exceptionDetails) throw new Error(`The page threw: ${result.description}`);
    return schema.parse(result.value);
  }

  async waitFor(selector: string): Promise<void> {
    const found = `document.querySelector(${JSON.stringify(selector)}) !== null`;
    await poll(selector, async () => (await this.evaluate(found, z.boolean())) || undefined);
  }

  /** As PNG. */
  async screenshot(): Promise<Buffer> {
    const { data } = z.object({ data: z.string() }).parse(await this.send('Page.captureScreenshot'));
    return Buffer.from(data, 'base64');
  }
}

export async function poll<Value>(what: string, look: () => Promise<Value | undefined>): Promise<Value> {
  for (const deadline = Date.now() + WAIT_TIMEOUT_MS; Date.now() < deadline; await sleep(50)) {
    const value = await look();
    if (value !== undefined) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
