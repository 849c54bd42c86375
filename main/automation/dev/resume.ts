import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { app } from 'electron';
import type { OpenRequest } from '../../../shared/windows.ts';
import { firstLaunch } from '../../extension.ts';
import type { ServiceContext } from '../../services/context.ts';

/** What a profile does not keep: the windows that have a payload and no checkpoint, and the grants in those payloads. */
interface Resumed {
  readonly requests: readonly OpenRequest[];
  readonly paths: Readonly<Record<string, string>>;
}

/** The build's folder is private, and goes when the command ends. */
const file = (): string => join(app.getAppPath(), 'resume');

/** Leaves word for the next app that it continues this one. Returns a function that takes that back. */
export function saveForResume({ owners: { registry, slots, session }, grants }: ServiceContext): () => void {
  const requests = registry.all.flatMap(({ id, scene, title }): OpenRequest[] => {
    const payload = slots.get(id)?.payload?.value;
    const isStored = payload === undefined || session.get(id)?.checkpoint !== undefined;
    return isStored ? [] : [{ type: 'open', scene, payload, title }];
  });
  const resumed: Resumed = { requests, paths: grants.pathsIn(requests) };
  writeFileSync(file(), serialize(resumed));
  return () => rmSync(file(), { force: true });
}

/** If this app continues another, opens the windows that the profile could not bring back. */
export function resume({ owners, grants }: ServiceContext, ready: Promise<void>): void {
  if (!existsSync(file())) return;
  const { requests, paths } = deserialize(readFileSync(file())) as Resumed;
  firstLaunch.isRepeat = true;
  for (const [id, path] of Object.entries(paths)) grants.restore(id, path);
  void ready.then(() => {
    for (const request of requests) void owners.queue.submit(request);
  });
}
