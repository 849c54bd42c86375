import { isAbsolute } from 'node:path';
import { ipcMain } from 'electron';
import * as z from 'zod/mini';
import { FILE_DROP } from '../../../shared/protocol.ts';
import { pathOfPage } from '../../windows/session.ts';
import type { Grants } from '../grants.ts';

const dropped = z.array(z.string().check(z.refine((path) => isAbsolute(path) && !path.includes('\0'))));

/** Grants what the user drops on a window. Only the preload script can reach this channel, and page script cannot. */
export function acceptDrops(grants: Grants): void {
  ipcMain.handle(FILE_DROP, ({ sender, senderFrame }, paths: unknown) => {
    // Every renderer can send here, that of a web view included.
    const isPage =
      senderFrame === sender.mainFrame && URL.canParse(senderFrame.url) && pathOfPage(new URL(senderFrame.url));
    return isPage ? z.parse(dropped, paths).map((path) => grants.issue(path)) : [];
  });
}
