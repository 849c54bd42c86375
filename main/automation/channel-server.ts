import { randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { app } from 'electron';
import { linePort } from '../../shared/automation/line-port.ts';
import {
  type AppMethods,
  CHANNEL_FILE,
  CHANNEL_POINTER,
  type ChannelFile,
  ENVIRONMENT,
} from '../../shared/automation/protocol.ts';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import { dispatch, type Handlers } from '../../shared/host/automation/serve.ts';
import { Channel } from '../../shared/host/channel.ts';
import { logError } from '../log.ts';

const MAX_HELLO_LENGTH = 1024;
const MAX_LINE_LENGTH = 64 * 1024 * 1024;
const HELLO_TIMEOUT_MS = 10_000;
/** On macOS. Linux allows four more. */
const MAX_SOCKET_PATH_BYTES = 103;

/**
 * Lets drivers connect. The socket and the token lie in a folder that only this user can open, and a file beside the
 * build says where that is. A named pipe has no such folder, so on Windows the token alone keeps others out.
 */
export async function openChannel(handlers: Handlers<AppMethods>): Promise<void> {
  const pointer = process.env[ENVIRONMENT.pointer] ?? join(app.getAppPath(), CHANNEL_POINTER);
  try {
    const folder = makePrivateFolder();
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    const address = process.platform === 'win32' ? `\\\\.\\pipe\\casement-${randomUUID()}` : join(folder, 'socket');
    const file: ChannelFile = { address, token: randomUUID() };
    const server = createServer((socket) => accept(socket, file.token, handlers));
    await once(server.listen(address), 'listening');
    server.on('error', (error) => logError(`The development channel could not accept a driver: ${error.message}`));
    if (process.platform !== 'win32') chmodSync(address, 0o600);
    writeFileSync(join(folder, CHANNEL_FILE), JSON.stringify(file), { mode: 0o600 });
    await writeFile(pointer, folder, { fsync: false });
  } catch (error) {
    logError(`The development channel could not be opened: ${messageOf(error)}`);
  }
}

/** Node cuts a socket's path short if it is too long, which could put the socket outside the folder. */
function makePrivateFolder(): string {
  const length = Buffer.byteLength(join(tmpdir(), 'casement-XXXXXX', 'socket'));
  const fits = process.platform === 'win32' || length <= MAX_SOCKET_PATH_BYTES;
  return mkdtempSync(join(fits ? tmpdir() : '/tmp', 'casement-'));
}

/** The first call decides: a connection gets one try at the token, and little time and room until then. */
function accept(socket: Socket, token: string, handlers: Handlers<AppMethods>): void {
  let isTrusted: boolean | undefined;
  const timer = setTimeout(() => isTrusted || socket.destroy(), HELLO_TIMEOUT_MS);
  const port = linePort(socket.setEncoding('utf8'), () => (isTrusted ? MAX_LINE_LENGTH : MAX_HELLO_LENGTH));
  const channel = new Channel(port, {
    answer(call) {
      isTrusted ??= call.method === 'hello' && isSame(call.input, token);
      if (isTrusted) return dispatch(handlers, call);
      setImmediate(() => socket.destroySoon());
      throw new ServiceError('denied', 'The development channel needs its token first.');
    },
  });
  socket.on('error', () => {});
  socket.on('close', () => {
    clearTimeout(timer);
    channel.close();
  });
}

function isSame(given: unknown, token: string): boolean {
  const [a, b] = [Buffer.from(typeof given === 'string' ? given : ''), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
