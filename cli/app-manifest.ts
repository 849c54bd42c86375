import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { messageOf } from '../shared/errors.ts';
import { validate } from '../shared/validate.ts';
import type { AppBuild } from './build-app.ts';

const text = z.optional(z.string().check(z.minLength(1)));
/** Installers show these, and electron-builder checks them. */
const about = z.optional(z.unknown());
const fields = z.object({
  name: text,
  productName: text,
  version: text,
  description: about,
  author: about,
  homepage: about,
  license: about,
  desktopName: text,
});

/** An app's name and version, from the `package.json` in its folder. Without one, it is named after the folder. */
export function readManifest(folder: string): AppBuild['manifest'] {
  const file = join(folder, 'package.json');
  let json: unknown = {};
  try {
    if (existsSync(file)) json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} cannot be read. ${messageOf(error)}`, { cause: error });
  }
  const { productName, version = '0.0.0', ...rest } = validate(fields, json, 'invalid', file);
  // It names files and folders, so `@acme/notes` becomes `acme-notes`.
  const name = rest.name?.replace(/^@(.+)\//, '$1-') ?? basename(folder);
  return {
    ...rest,
    name,
    version,
    productName: productName ?? productNameOf(name),
  };
}

/** A package's name as people would write it: `my-notes` is `My notes`. */
export function productNameOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}
