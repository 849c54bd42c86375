import { isAbsolute } from 'node:path';
import { ipcMain } from 'electron';
import * as z from 'zod/mini';
import { FILE_DROP } from '../../../shared/protocol.ts';
import type { Grants } from '../grants.ts';

const dropped = z.array(z.string().check(z.refine((path) => isAbsolute(path) && !path.includes('\0'))));

/** Grants what the user drops on a window. Only the preload script can reach this channel, and page script cannot. */
export function acceptDrops(grants: Grants): void {
  ipcMain.handle(FILE_DROP, ({ sender, senderFrame }, paths: unknown) =>
    senderFrame === sender.mainFrame ? z.parse(dropped, paths).map((path) => grants.issue(path)) : [],
  );
}
