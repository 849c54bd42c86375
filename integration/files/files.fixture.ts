import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { hostTask } from '../../renderer/runtime/service-task.ts';
import { FILE_SERVICES } from '../../renderer/services/files.ts';
import { unwrap } from '../../shared/errors.ts';
import { Channel } from '../../shared/host/channel.ts';
import { HostServiceBridge } from '../../shared/host/host-service-bridge.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { scratchFolder } from '../../main/folder.fixture.ts';
import { fileService } from '../../main/services/files.ts';
import { Grants } from '../../main/services/grants.ts';

export const { files } = FILE_SERVICES;

/** A folder that holds `in/a.txt` and `out/a.txt`, and a page joined by the real bridge to the real service. */
export function setUp(grants = new Grants(), services = ['files', 'fileWrites']) {
  const folder = realpathSync(scratchFolder());
  const at = (name) => join(folder, name);
  for (const side of ['in', 'out']) {
    mkdirSync(at(side));
    writeFileSync(at(`${side}/a.txt`), side);
  }
  const bridge = new HostServiceBridge();
  const logged = [];
  bridge.provide(fileService(grants, (line) => logged.push(line)));
  const [near, far] = linkedPorts();
  const host = bridge.connect(far, 1, { id: 'test', services });
  const page = new Channel(near, {});
  onTestFinished(() => host.close());
  const stopping = new AbortController();
  const { signal } = stopping;
  const run = async ({ method, input }) => unwrap(await page.call(method, input, { signal }));
  const watch = (file) => {
    const states = [];
    const { method, input } = hostTask('files.watch', file);
    void page.call(method, input, { onProgress: (state) => states.push(state) });
    return states;
  };
  return {
    at,
    grants,
    run,
    watch,
    logged,
    closeWindow: () => host.close(),
    scope: { run, signal },
    cancel: () => stopping.abort(),
    file: grants.issue(at('in/a.txt')),
    onDisk: (name = 'in/a.txt') => readFileSync(at(name), 'utf8'),
    codeOf: (task) =>
      run(task).then(
        () => 'success',
        (error) => error.code,
      ),
  };
}
