import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import type { App } from '../../shared/app.ts';
import { type AnyChannelHandlers, channelMethod } from '../../shared/channels.ts';
import type { CallOptions } from '../../shared/host/channel.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { ClipboardContent } from '../../shared/methods/clipboard.ts';
import { png } from '../../shared/methods/png.ts';
import { type Schema, validate } from '../../shared/validate.ts';
import type { EmbedderLink } from './embedder-link.ts';

const image: Schema<Uint8Array> = z.pipe(
  z.pipe(
    z.base64(),
    z.transform((text): unknown => fromBase64(text)),
  ),
  png,
);

async function read<Value>(
  link: EmbedderLink,
  method: string,
  schema: Schema<Value>,
  options: CallOptions,
): Promise<Value | undefined> {
  const answer = await link.request(method, undefined, options);
  return validate(z.nullish(schema), answer, 'failed', `The embedder's answer to ${method}`) ?? undefined;
}

async function write(link: EmbedderLink, content: ClipboardContent, options: CallOptions): Promise<void> {
  await link.request('clipboard.write', { ...content, image: content.image && toBase64(content.image) }, options);
}

/** The clipboard, as the embedder keeps it. `readOwnText` gives nothing unless the page must read the text itself. */
export function embedderClipboard(
  link: EmbedderLink,
  readOwnText: () => Promise<string> | undefined,
): { readonly services: ServiceHandlers; readText(): Promise<string>; writeText(text: string): Promise<void> } {
  const readText = async (options: CallOptions = {}): Promise<string> =>
    (await (readOwnText() ?? read(link, 'clipboard.readText', z.string(), options))) ?? '';
  return {
    readText,
    writeText: (text) => write(link, { text }, {}),
    services: {
      'clipboard.readText': (_, { pending }) => readText(pending),
      'clipboard.readHtml': (_, { pending }) => read(link, 'clipboard.readHtml', z.string(), pending),
      'clipboard.readImage': (_, { pending }) => read(link, 'clipboard.readImage', image, pending),
      'clipboard.writeText': (text, { pending }) => write(link, { text }, pending),
      'clipboard.write': (content, { pending }) => write(link, content, pending),
      'clipboard.clear': (_, { pending }) => write(link, {}, pending),
    },
  };
}

/** Passes each of an app's channels on to the embedder. The bridge checks the answers against the channel's schemas. */
export function embedderChannels(app: App, link: EmbedderLink): AnyChannelHandlers {
  return Object.fromEntries(
    Object.keys(app.channels).map((id): [string, AnyChannelHandlers[string]] => [
      id,
      (input, { signal, emit }) => link.request(channelMethod(id), input, { signal, onProgress: emit }),
    ]),
  );
}
