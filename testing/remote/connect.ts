import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { linePort } from '../../shared/automation/line-port.ts';
import { type AppMethods, CHANNEL_FILE, type ChannelFile } from '../../shared/automation/protocol.ts';
import { clientOf } from '../../shared/host/automation/serve.ts';
import { Channel } from '../../shared/host/channel.ts';
import type { Platform } from '../../shared/input.ts';
import { RemoteApp } from './remote-app.ts';

/** A channel to an app that has accepted the token. */
export interface Connection {
  readonly channel: Channel;
  readonly platform: Platform;
}

/** Connects to the running development build that wrote this pointer file. Gives nothing if none is running. */
export async function connectToApp(pointer: string): Promise<RemoteApp | undefined> {
  const connection = await openConnection(pointer);
  const app = connection && new RemoteApp(connection);
  await app?.listed;
  return app;
}

export async function openConnection(pointer: string): Promise<Connection | undefined> {
  const file = await readChannelFile(pointer).catch(ignoreAbsence);
  if (!file) return undefined;
  const socket = connect(file.address).setEncoding('utf8');
  if (!(await once(socket, 'connect').catch(ignoreAbsence))) return undefined;
  const channel = new Channel(linePort(socket), {});
  socket.on('error', () => {}).on('close', () => channel.close({ code: 'unavailable', message: 'The app has ended.' }));
  const { platform } = await clientOf<AppMethods>(channel)('hello', file.token);
  return { channel, platform };
}

async function readChannelFile(pointer: string): Promise<ChannelFile> {
  const folder = await readFile(pointer, 'utf8');
  // Once an app has ended, anyone can make a folder of the same name, and would then be sent what the driver types.
  const { uid } = await stat(folder);
  if (uid !== (process.getuid?.() ?? uid))
    throw new Error(`The development channel in ${folder} belongs to another user.`);
  return JSON.parse(await readFile(join(folder, CHANNEL_FILE), 'utf8')) as ChannelFile;
}

function ignoreAbsence(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ECONNREFUSED') throw error;
}
