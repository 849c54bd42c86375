import * as z from 'zod/mini';
import { THEME_PREFERENCES } from '../theme.ts';
import { ZOOM_STEPS } from '../zoom.ts';
import { answers, few, line, nothing } from './method.ts';

/** The most that Windows stores. It holds everywhere, so that an app behaves alike on each system. */
const MAX_SECRET_BYTES = 2560;

/** Windows ignores the case of a name, and joins it to the app's with a slash. */
const secretName = z
  .string()
  .check(z.regex(/^[a-z0-9._:@+-]{1,128}$/, 'Expected 1 to 128 lower-case letters, digits or any of ._:@+-'));

const secret = z.string().check(
  z.minLength(1),
  z.refine(
    (text) => text.length <= MAX_SECRET_BYTES && new TextEncoder().encode(text).length <= MAX_SECRET_BYTES,
    `Expected at most ${MAX_SECRET_BYTES} bytes of UTF-8`,
  ),
  // The keychain would cut the text at the first, and replace the second.
  z.refine((text) => !text.includes('\0') && !/\p{Surrogate}/u.test(text), 'Expected no NUL and no lone surrogate'),
);

/** The theme's override, the zoom, settings and secrets. */
export const PREFERENCE_METHODS = {
  'page.zoom': answers<void>()(z.enum(ZOOM_STEPS)),
  'theme.set': answers<void>()(z.enum(THEME_PREFERENCES)),
  'settings.set': answers<void>()(z.record(line, z.unknown())),
  'settings.reset': answers<void>()(z.optional(few(line))),
  /** A stream of all the values. */
  'settings.watch': answers<never>()(nothing),
  'secrets.get': answers<string | undefined>()(secretName),
  'secrets.set': answers<void>()(z.object({ name: secretName, secret })),
  'secrets.delete': answers<boolean>()(secretName),
};
