import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ServiceError } from '../../../shared/errors.ts';
import { type FileChunk, type FileContent, type FileGrant, MAX_READ_BYTES } from '../../../shared/files.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { inBrowser } from './browser-errors.ts';
import { type Grants, versionOf } from './grants.ts';

/** Reads and lists by grant. A browser neither reveals a file nor watches one. */
export function webFiles(grants: Grants): ServiceHandlers {
  const piece = (file: File, offset: number, length: number): Promise<FileChunk> =>
    inBrowser(`“${file.name}” cannot be read.`, async () => {
      const bytes = new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
      return { bytes, size: file.size, modified: file.lastModified, version: versionOf(file) };
    });
  const readBytes = async (grant: FileGrant): Promise<FileContent<Uint8Array<ArrayBuffer>>> => {
    const file = await grants.read(grant);
    if (file.size > MAX_READ_BYTES)
      throw new ServiceError('too-large', `“${file.name}” is over 16 MiB, too large to read in one piece.`);
    const { bytes, version } = await piece(file, 0, file.size);
    return { content: bytes, version };
  };
  return {
    'files.read': async ({ file, offset, length }) => piece(await grants.read(file), offset, length),
    'files.readBytes': readBytes,
    async 'files.readText'(file) {
      const { content, version } = await readBytes(file);
      const encoding = getBOMEncoding(content) ?? 'utf-8';
      try {
        return { content: new TextDecoder(encoding, { fatal: true }).decode(content), version };
      } catch {
        throw new ServiceError('invalid', `“${file.name}” is not ${encoding.toUpperCase()} text.`);
      }
    },
    'files.list': (grant) =>
      inBrowser(`“${grant.name}” cannot be listed.`, async () => {
        const folder = await grants.folder(grant);
        const listed: FileGrant[] = [];
        for await (const { name, kind } of folder.values())
          listed.push(grants.add({ folder, name }, `${grant.id}/${name}`, kind === 'directory'));
        return listed.sort((a, b) => (a.name < b.name ? -1 : 1));
      }),
    'files.entry': ({ folder, name }) =>
      inBrowser(`“${folder.name}” cannot be opened.`, async () => {
        if (/^\.{0,2}$|[/\\\p{Cc}]/u.test(name))
          throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
        return grants.add({ folder: await grants.folder(folder), name }, `${folder.id}/${name}`);
      }),
  };
}
