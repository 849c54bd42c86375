import { readFile, readStream, writeStream } from '../../renderer/index.ts';
import { app, type Entry, settings } from './app.ts';
import { FOLDERS, STREAMED, textOf, WHOLE } from './content.ts';
import type { Case, Model, Tools, Turn } from './model.ts';

const OVERWRITE = { overwrite: true };

const entriesOf = (length: number): Entry[] => Array.from({ length }, (_, id) => ({ id, name: `Entry ${id}` }));
const entryOf = (turn: number): Entry => ({ id: -turn, name: `Turn ${turn}.` });
const bytesIn = (name: string, sizes: Case['sizes'], prepare: OnFile): Case => ({
  unit: 'bytes',
  sizes,
  prepare: async (tools, size) => prepare(tools, await tools.entry(`${name}-${size}`), size),
});
type OnFile = (tools: Tools, file: Awaited<ReturnType<Tools['entry']>>, size: number) => Turn;

function commandsOf(length: number, prefix: string, isChecked: boolean): Model['commands'] {
  return Array.from({ length }, (_, index) => ({
    id: `${prefix}-${index}`,
    label: `Command ${index}`,
    menu: `Menu ${index % 5}`,
    submenu: `Group ${index % 20}`,
    checked: isChecked && index === 0,
    message: {},
  }));
}

/** Each turn gives the program other commands, and waits for the native menu to have them. */
const menu = (prefixOf: (turn: number) => string): Case => ({
  unit: 'commands',
  sizes: [10, 900],
  rest: 250,
  prepare:
    ({ env, run, send }, size) =>
    (turn) => {
      const [prefix, checked] = [prefixOf(turn), turn % 2 === 0];
      send({ commands: commandsOf(size, prefix, checked) });
      return run(env.channels.call(app.channels.listed, { id: `${prefix}-0`, checked }));
    },
});

async function pictureOf(side: number): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d')!;
  for (let y = 0; y < side; y += 16) context.fillText(`${y * y} `.repeat(side / 16), 0, y);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A case with no input. */
const plain = (take: (tools: Tools, turn: number) => Promise<boolean>, rest?: number): Case => ({
  rest,
  prepare: (tools) => (turn) => take(tools, turn),
});

export const CASES: Readonly<Record<string, Case>> = {
  'read-text': bytesIn('text', WHOLE, ({ env, run }, file, size) => {
    const { length } = textOf(size);
    return async () => (await run(env.files.readText(file))).content.length === length;
  }),
  'read-file': bytesIn('text', STREAMED, (tools, file, size) => async () => {
    const bytes = await readFile(tools, file, { maxBytes: size });
    return bytes[size - 1] === 10;
  }),
  'read-stream': bytesIn('text', STREAMED, (tools, file, size) => async () => {
    let read = 0;
    for await (const piece of await readStream(tools, file)) read += piece.length;
    return read === size;
  }),
  'write-text': bytesIn('written', WHOLE, (tools, file, size) => {
    const content = textOf(size);
    return async () =>
      (await tools.run(tools.env.files.write(file, content, OVERWRITE))) === (await readStream(tools, file)).version;
  }),
  'write-lines': bytesIn('streamed', WHOLE, (tools, file, size) => {
    const lines = Array<string>(size / 64).fill(textOf(64));
    return async () => {
      await writeStream(tools, file, lines, OVERWRITE);
      return (await readStream(tools, file)).size === size;
    };
  }),
  list: {
    unit: 'entries',
    sizes: FOLDERS,
    async prepare({ env, run, entry }, size) {
      const folder = await entry(`folder-${size}`);
      return async () => (await run(env.files.list(folder))).length === size;
    },
  },
  watch: plain(async ({ env, run, send, entry, until }, turn) => {
    const watched = await entry('watched');
    send({ watched });
    const version = await run(env.files.write(watched, `${turn}`, OVERWRITE));
    return until(({ file }) => file?.status === 'present' && file.version === version);
  }),
  'recent-files': plain(async ({ env, run, entry, until }, turn) => {
    await run(env.recentFiles.add(await entry(`recent-${turn}`)));
    return until(({ recent }) => recent === `recent-${turn}`);
  }),
  'clipboard-text': {
    unit: 'bytes',
    sizes: WHOLE,
    prepare({ env, run }, size) {
      const text = textOf(size);
      return async (turn) => {
        await run(env.clipboard.writeText(turn + text));
        return (await run(env.clipboard.readText())) === turn + text;
      };
    },
  },
  'clipboard-image': {
    unit: 'px a side',
    sizes: [32, 2048],
    async prepare({ env, run }, size) {
      const image = await pictureOf(size);
      return async () => {
        await run(env.clipboard.write({ image }));
        const read = await run(env.clipboard.readImage());
        return read !== undefined && new DataView(read.buffer, read.byteOffset).getUint32(16) === size;
      };
    },
  },
  settings: {
    unit: 'entries',
    sizes: [10, 20_000],
    async prepare({ env, run, until }, size) {
      await run(env.settings.set(settings, { list: entriesOf(size) }));
      return (turn) => run(env.settings.set(settings, { turn })).then(() => until((model) => model.turn === turn));
    },
  },
  store: {
    unit: 'entries',
    sizes: [10, 100_000],
    async prepare({ env, run, until }, size) {
      await run(env.stores.dispatch(app.stores.list, entriesOf(size)));
      return async (turn) => {
        await run(env.stores.dispatch(app.stores.list, entryOf(turn)));
        return until(({ store }) => store?.length === size && store[0]?.id === -turn);
      };
    },
  },
  checkpoint: {
    rest: 300,
    unit: 'entries',
    sizes: [10, 100_000],
    prepare({ env, run, send }, size) {
      const entries = entriesOf(size);
      return (turn) => {
        send({ kept: entries.with(0, entryOf(turn)) });
        return run(env.channels.call(app.channels.saved, entryOf(turn).name));
      };
    },
  },
  'menu-replace': menu((turn) => `turn-${turn}`),
  'menu-check': menu(() => 'same'),
  secrets: plain(async ({ env, run }, turn) => {
    await run(env.secrets.set('token', `secret ${turn}`));
    return (await run(env.secrets.get('token'))) === `secret ${turn}` && run(env.secrets.delete('token'));
  }),
  theme: plain(async ({ env, run, until }, turn) => {
    const scheme = turn % 2 === 0 ? 'dark' : 'light';
    await run(env.theme.set(scheme));
    return until((model) => model.scheme === scheme);
  }),
  resize: plain(async ({ env, run, until }, turn) => {
    const width = turn % 2 === 0 ? 780 : 820;
    await run(env.windows.resize(env.window, { width, height: 600 }));
    return until(({ windows }) => windows?.[0]?.width === width);
  }),
  'open-close': plain(async ({ env, run, until }) => {
    const { window } = await run(env.windows.open(app.scenes.other));
    await until(({ windows }) => windows?.[1]?.visibility === 'visible');
    await run(env.windows.close(window));
    return until(({ windows }) => windows?.length === 1);
  }, 1000),
  notification: plain(async ({ env, run }, turn) => {
    await run(env.notifications.show({ id: 'turn', title: `Turn ${turn}` }));
    return (await run(env.notifications.dismiss('turn'))) === undefined;
  }),
  permission: plain(async ({ env, run }) => (await run(env.permissions.query('camera'))) === 'prompt'),
  capabilities: plain(async ({ env, run }) => (await run(env.capabilities())).services.clipboard.available),
  pdf: plain(async ({ env, run }) => new TextDecoder().decode(await run(env.printing.pdf())).startsWith('%PDF-')),
};
