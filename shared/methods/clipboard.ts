import * as z from 'zod/mini';
import { answers, nothing } from './method.ts';
import { png } from './png.ts';

const content = z
  .object({ text: z.optional(z.string()), html: z.optional(z.string()), image: z.optional(png) })
  .check(z.refine(({ text, html, image }) => (text ?? html ?? image) !== undefined, 'Give text, html or an image'));

/** One thing in several forms, of which the app that pastes picks one. `image` is a PNG file. */
export type ClipboardContent = z.infer<typeof content>;

/** The system clipboard. */
export const CLIPBOARD_METHODS = {
  'clipboard.readText': answers<string>()(nothing),
  'clipboard.readHtml': answers<string | undefined>()(nothing),
  'clipboard.readImage': answers<Uint8Array | undefined>()(nothing),
  'clipboard.writeText': answers<void>()(z.string()),
  'clipboard.write': answers<void>()(content),
  'clipboard.clear': answers<void>()(nothing),
};
