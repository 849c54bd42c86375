import type { Scene } from './app.ts';

/** No wildcard, path or other character that a Content Security Policy would give a meaning. */
const ORIGIN = /^(https?|wss?):\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/;

/** Whether a text names exactly one origin. */
export function isOrigin(text: string): boolean {
  // The parser refuses a port or an IPv4 address that is out of range.
  return ORIGIN.test(text) && URL.canParse(text);
}

/** The origins that a scene may reach. Throws if one is not an exact origin. */
export function originsOf({ id, origins = [] }: Scene): readonly string[] {
  const wrong = origins.find((origin) => !isOrigin(origin));
  if (wrong === undefined) return origins;
  throw new Error(
    `Scene "${id}" lists "${wrong}", which is not an origin. Give a scheme (http, https, ws or wss), a host in lower ` +
      'case and, if needed, a port, such as "https://api.example.com".',
  );
}

/** A scene's id as part of a host name. No two ids give the same. */
export function hostLabelOf({ id }: Scene): string {
  return id.replaceAll(/[^a-z\d]/g, (character) => `-${character.charCodeAt(0).toString(16)}-`);
}
