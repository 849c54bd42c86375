import { randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { app } from 'electron';
import { linePort } from '../../shared/automation/line-port.ts';
import { type AppMethods, CHANNEL_FILE, CHANNEL_POINTER, type ChannelFile } from '../../shared/automation/protocol.ts';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import { dispatch, type Handlers } from '../../shared/host/automation/serve.ts';
import { Channel } from '../../shared/host/channel.ts';
import { logError } from '../log.ts';

const MAX_HELLO_LENGTH = 1024;

/**
 * Lets drivers connect. The socket and the token lie in a folder that only this user can open, and a file beside the
 * build says where that is. A named pipe has no such folder, so on Windows the token alone keeps others out.
 */
export async function openChannel(handlers: Handlers<AppMethods>): Promise<void> {
  const pointer = process.env.CASEMENT_CHANNEL ?? join(app.getAppPath(), CHANNEL_POINTER);
  try {
    const folder = mkdtempSync(join(tmpdir(), 'casement-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    const address = process.platform === 'win32' ? `\\\\.\\pipe\\casement-${randomUUID()}` : join(folder, 'socket');
    const file: ChannelFile = { address, token: randomUUID() };
    await once(createServer((socket) => accept(socket, file.token, handlers)).listen(address), 'listening');
    writeFileSync(join(folder, CHANNEL_FILE), JSON.stringify(file), { mode: 0o600 });
    await writeFile(pointer, folder, { fsync: false });
  } catch (error) {
    logError(`The development channel could not be opened: ${messageOf(error)}`);
  }
}

function accept(socket: Socket, token: string, handlers: Handlers<AppMethods>): void {
  let isTrusted = false;
  const port = linePort(socket.setEncoding('utf8'), () => (isTrusted ? Infinity : MAX_HELLO_LENGTH));
  const channel = new Channel(port, {
    answer(call) {
      isTrusted ||= call.method === 'hello' && isSame(call.input, token);
      if (isTrusted) return dispatch(handlers, call);
      setImmediate(() => socket.destroySoon());
      throw new ServiceError('denied', 'The development channel needs its token first.');
    },
  });
  socket.on('error', () => {}).on('close', () => channel.close());
}

function isSame(given: unknown, token: string): boolean {
  const [a, b] = [Buffer.from(typeof given === 'string' ? given : ''), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
