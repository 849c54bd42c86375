import { Cancelled, ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { Grants } from '../grants.ts';
import { explained } from './explain.ts';
import { replaceFile } from './write.ts';

const MAX_STREAMS = 64;

interface Upload {
  readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  isPushing: boolean;
}

/** Writes files by grant, whole or as streams. */
export function writeService(grants: Grants): ServiceHandlers {
  const uploads = new Map<string, Upload>();
  const uploadOf = (key: string): Upload => {
    const upload = uploads.get(key);
    if (!upload) throw new ServiceError('invalid', 'That stream is not open.');
    return upload;
  };
  return {
    'fileWrites.write': ({ file, content, ...options }, { pending }) => {
      const access = grants.accessOf(file);
      return explained(access.path, 'write', replaceFile(access, [content], options, pending.signal));
    },
    'fileWrites.open': async ({ file, stream, ...options }, { window, pending: { signal } }) => {
      const access = grants.accessOf(file);
      const key = `${window}/${stream}`;
      if (uploads.has(key)) throw new ServiceError('invalid', 'That stream is already open.');
      if ([...uploads.keys()].filter((each) => each.startsWith(`${window}/`)).length >= MAX_STREAMS)
        throw new ServiceError('too-large', `A window can write at most ${MAX_STREAMS} streams at once.`);
      // It has no buffer, so a piece goes through only when the disk is ready for it.
      let stop: (() => void) | undefined;
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
        start: (controller) => void (stop = () => controller.error(new Cancelled())),
      });
      signal.addEventListener('abort', () => stop?.());
      uploads.set(key, { writer: writable.getWriter(), isPushing: false });
      try {
        return await explained(
          access.path,
          'write',
          replaceFile(access, readable.values({ preventCancel: true }), options, signal),
        );
      } finally {
        uploads.delete(key);
        stop?.();
      }
    },
    'fileWrites.push': async ({ stream, bytes }, { window }) => {
      const upload = uploadOf(`${window}/${stream}`);
      if (upload.isPushing) throw new ServiceError('invalid', 'A stream takes one piece at a time.');
      upload.isPushing = true;
      await upload.writer.write(bytes);
      upload.isPushing = false;
    },
    'fileWrites.end': ({ stream, keep }, { window }) => {
      const { writer } = uploadOf(`${window}/${stream}`);
      return keep ? writer.close() : writer.abort(new Cancelled());
    },
  };
}
