import { ServiceError } from '../../../shared/errors.ts';
import { requireFileName } from '../../../shared/file-rules.ts';
import { asText } from '../../../shared/text-encodings.ts';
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
    'files.readText': async (file) => asText(file.name, await readBytes(file)),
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
        requireFileName(name);
        return grants.add({ folder: await grants.folder(folder), name }, `${folder.id}/${name}`);
      }),
  };
}
