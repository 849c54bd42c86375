import type { Readable } from 'node:stream';
import * as z from 'zod/mini';
import { validate } from '../shared/validate.ts';
import { asSessionError, SessionError } from '../testing/session/session-error.ts';
import type { FrontEnd } from './stdio-session.ts';

const MAX_LINE_LENGTH = 4 * 1024 * 1024;

const identified = z.object({ id: z.union([z.string(), z.number()]) });
const request = z.strictObject({
  id: z.nullish(identified.shape.id),
  method: z.string(),
  params: z.optional(z.unknown()),
});

/** Answers each line of JSON with one line, in order. */
export const serveLines: FrontEnd = async (host, input, output) => {
  for await (const line of linesOf(input)) {
    if (line?.trim() === '') continue;
    let id: string | number | null = null;
    let outcome: object;
    try {
      const json = parse(line);
      id = identified.safeParse(json).data?.id ?? null;
      const { method, params } = validate(request, json, 'invalid', 'The request');
      outcome = { result: await host.request(method, params) };
    } catch (error) {
      const { code, message } = asSessionError(error);
      outcome = { error: { code, message } };
    }
    await new Promise((resolve) => output.write(`${JSON.stringify({ id, ...outcome })}\n`, resolve));
  }
};

function parse(line: string | undefined): unknown {
  if (line === undefined) throw new SessionError('too-large', `A line may have at most ${MAX_LINE_LENGTH} characters.`);
  try {
    // Trimming drops the byte order mark that a file or PowerShell puts before the first line.
    return JSON.parse(line.trim());
  } catch {
    // The parser's own message quotes the line, which may hold a password.
    throw new SessionError(
      'invalid',
      'The line is not JSON. Send one object a line, such as {"id":1,"method":"open"}.',
    );
  }
}

/** Gives `undefined` as soon as a line passes the limit, and keeps none of the rest of it, as `readline` would. */
async function* linesOf(input: Readable): AsyncGenerator<string | undefined> {
  let line: string | undefined = '';
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        if (line !== undefined) yield line;
        line = '';
      }
      if (line === undefined) continue;
      line += part;
      if (line.length > MAX_LINE_LENGTH) yield (line = undefined);
    }
  }
  if (line) yield line;
}
