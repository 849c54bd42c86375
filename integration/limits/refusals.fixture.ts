import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileService } from '../../main/services/files.ts';
import { Grants } from '../../main/services/grants.ts';
import { column, defineProgram, image, row, text, viewOf } from '../../renderer/index.ts';
import { readFile } from '../../renderer/runtime/read-file.ts';
import { messageOf, unwrap } from '../../shared/errors.ts';
import { Allowance } from '../../shared/host/allowance.ts';
import { Channel } from '../../shared/host/channel.ts';
import { HostServiceBridge } from '../../shared/host/host-service-bridge.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { setUp } from '../../testing/host/host.fixture.ts';
import { openHeadless } from '../../testing/index.ts';
import { gif, png, svg } from './bombs.fixture.ts';

// A process of its own runs this. It goes far past each limit, and prints a line with what was said and what that cost.

const [folder] = process.argv.slice(2);
const grants = new Grants();

/** A page of the real file service. For its host time stands still, so no credit comes back. */
function connect() {
  const bridge = new HostServiceBridge(() => 0);
  bridge.provide({ ...fileService(grants, () => {}), 'page.presented'() {} });
  const [near, far] = linkedPorts();
  bridge.connect(far, 1, { id: 'test', services: ['files', 'fileWrites'] });
  const page = new Channel(near, { sizeOf: Allowance.sizeOf });
  return async (method, input?) => unwrap(await page.call(method, input));
}

/** It takes no room on the disk. */
function hugeFile() {
  const path = join(folder, 'huge.png');
  writeFileSync(path, '');
  truncateSync(path, 2 ** 33);
  return path;
}

async function shown(view, read = (ui) => ui.node('casement.error.message').text) {
  const ui = await openHeadless(defineProgram({ init: () => [0], update: () => [0], view }), {
    width: 200,
    height: 200,
  });
  const said = read(ui);
  await ui.app.close();
  return said;
}

const picture = (source) =>
  shown(
    () => image({ id: 'picture', alt: 'Picture', width: 50, height: 50, source }),
    (ui) => ui.node('picture').description ?? ui.node('picture').value,
  );
const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, text({}, 'Leaf'));
const endless = { layout: () => ({}), children: () => [viewOf(endless, {}), viewOf(endless, {})] };

const CASES = {
  'a small picture': () => picture(svg(png(100))),
  'a call of 2 GiB': () => connect()('page.log', new Uint8Array(2 ** 31)),
  'a call of a billion values': () => connect()('page.log', Array(1000).fill(Array(1000).fill(Array(1000).fill(0)))),
  async 'calls with no end'() {
    const call = connect();
    for (;;) await Promise.all(Array.from({ length: 1000 }, () => call('page.presented')));
  },
  'a view that holds itself': () => shown(() => viewOf(endless, {})),
  'a view 100,000 deep': () => shown(() => nest(100_000, (inner) => column({}, [inner]))),
  'unsized columns 100 deep': () => shown(() => nest(100, (inner) => row({ padding: 1 }, [column({}, [inner])]))),
  'a billion views': () => shown(() => nest(3, (inner) => column({}, Array(1000).fill(inner)))),
  async '10,000 windows'() {
    const { open } = setUp();
    return (await Promise.all(Array.from({ length: 10_000 }, () => open('home')))).at(-1).reason.message;
  },
  'a PNG bomb': () => picture(png()),
  'a GIF bomb': () => picture(gif()),
  'a bomb in an SVG': () => picture(svg(png())),
  'a bomb in an SVG in an SVG': () => picture(svg(svg(png()))),
  'many large pictures in an SVG': () => picture(svg(...[7000, 7001, 7002].map((side) => png(side)))),
  'reading 8 GiB at once': () => connect()('files.readBytes', grants.issue(hugeFile())),
  'reading 8 GiB in pieces'() {
    const call = connect();
    return readFile({ run: ({ method, input }) => call(method, input) }, grants.issue(hugeFile()), { maxBytes: 1e9 });
  },
  'writing 17 MiB at once': () =>
    connect()('fileWrites.write', { file: grants.issue(join(folder, 'new')), content: new Uint8Array(17 * 2 ** 20) }),
};

for (const [name, run] of Object.entries(CASES)) {
  const start = process.cpuUsage();
  const said = await run().catch(messageOf);
  const { user, system } = process.cpuUsage(start);
  const peakMiB = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ name, said, cpuMs: Math.round((user + system) / 1000), peakMiB }));
}
