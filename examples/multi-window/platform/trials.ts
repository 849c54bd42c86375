import type { Environment, FileGrant, ServiceName, TaskScope } from 'casement';
import { app, settings } from '../app.ts';

/** One use of a service. It gives a sentence about what happened, or throws. */
export interface Trial {
  readonly label: string;
  attempt(this: void, env: Environment, scope: TaskScope): Promise<string>;
}

export interface TrialGroup {
  readonly title: string;
  /** Whose availability the group shows. Theme and channels are always there. */
  readonly service?: ServiceName;
  readonly trials: readonly Trial[];
}

const GREETING = 'Hello from Casement';
const TRAY_ICON =
  'iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAMAAABEpIrGAAAAG1BMVEX///9OVdhPVtlbYdtqcN6ZnemhperW1/bl5vmraqdwAAAAAXRSTlMAQObYZgAAAKRJREFUOMu9k40OgyAMhO1/3/+JhyBItc65ZDtjYrgvR6VlWf4mQMT1HYJop5p8ait0RQC8j8hdKk8AWESli0MEVt/cfMgqgTMgzsSuVMUuCVA2bevQP54l6Lb5VskRoAKoqFv7Cf2sBoqAnYuEU4LdARcJcAeMBB6ApQcF4aDoAPDUqrRZpd17t7d241zkFyP1YCY7MQ81Bb8i672plWUX56d6AX+NBnLwvYvLAAAAAElFTkSuQmCC';

async function pickFile({ dialogs }: Environment, { run }: TaskScope): Promise<FileGrant> {
  const [file] = await run(dialogs.openFile());
  if (!file) throw new Error('No file was picked.');
  return file;
}

/** A trial that only has to succeed. */
function doing(label: string, done: string, work: (env: Environment, scope: TaskScope) => Promise<unknown>): Trial {
  return { label, attempt: (env, scope) => work(env, scope).then(() => done) };
}

export const GROUPS: readonly TrialGroup[] = [
  {
    title: 'Clipboard',
    service: 'clipboard',
    trials: [
      doing('Copy', 'Copied as text and as HTML.', (env, { run }) =>
        run(env.clipboard.write({ text: GREETING, html: `<b>${GREETING}</b>` })),
      ),
      { label: 'Paste', attempt: async (env, { run }) => `It holds “${await run(env.clipboard.readText())}”.` },
    ],
  },
  {
    title: 'Dialogs',
    service: 'dialogs',
    trials: [
      {
        label: 'Ask',
        async attempt(env, { run }) {
          const buttons = ['Tea', 'Coffee'];
          return `You chose ${buttons[await run(env.dialogs.message({ message: 'Tea or coffee?', buttons, cancel: 'Neither' }))]}.`;
        },
      },
    ],
  },
  {
    title: 'Files',
    service: 'files',
    trials: [
      {
        label: 'Read…',
        attempt: async (env, scope) =>
          `${(await scope.run(env.files.readBytes(await pickFile(env, scope)))).content.length} bytes.`,
      },
      {
        label: 'List…',
        async attempt(env, { run }) {
          const lists = (await run(env.dialogs.openFolder())).map((folder) => run(env.files.list(folder)));
          return `${(await Promise.all(lists)).flat().length} entries.`;
        },
      },
      doing('Write…', 'Written.', async (env, { run }) => {
        const target = await run(env.dialogs.saveFile({ name: 'greeting.txt' }));
        await run(env.files.write(target.file, GREETING, target));
      }),
      doing('Reveal…', 'Revealed.', async (env, scope) => scope.run(env.files.reveal(await pickFile(env, scope)))),
    ],
  },
  {
    title: 'Recent files',
    service: 'recentFiles',
    trials: [doing('Add…', 'Added.', async (env, scope) => scope.run(env.recentFiles.add(await pickFile(env, scope))))],
  },
  {
    title: 'Links',
    service: 'links',
    trials: [doing('Open a link', 'Opened.', (env, { run }) => run(env.links.open('https://www.electronjs.org/')))],
  },
  {
    title: 'Theme',
    trials: (['system', 'light', 'dark'] as const).map((theme) =>
      doing(theme.charAt(0).toUpperCase() + theme.slice(1), `The theme is now “${theme}”.`, (env, { run }) =>
        run(env.theme.set(theme)),
      ),
    ),
  },
  {
    title: 'Settings',
    service: 'settings',
    trials: [
      doing('Note the time', 'Saved.', (env, { run }) => run(env.settings.set(settings, { notedAt: env.now() }))),
    ],
  },
  {
    title: 'Secrets',
    service: 'secrets',
    trials: [
      doing('Store', 'Stored in the keychain.', (env, { run }) => run(env.secrets.set('example', GREETING))),
      {
        label: 'Look up',
        attempt: async (env, { run }) =>
          (await run(env.secrets.get('example'))) === undefined ? 'It is absent.' : 'It is there.',
      },
      doing('Delete', 'Deleted.', (env, { run }) => run(env.secrets.delete('example'))),
    ],
  },
  {
    title: 'Notifications',
    service: 'notifications',
    trials: [
      doing('Notify', 'Shown. Try clicking it.', (env, { run }) =>
        run(env.notifications.show({ id: 'greeting', title: GREETING })),
      ),
    ],
  },
  {
    title: 'Tray',
    service: 'tray',
    trials: [
      doing('Show item', 'Shown. Try its menu.', (env, { run }) => {
        const icon = Uint8Array.from(atob(TRAY_ICON), (byte) => byte.charCodeAt(0));
        return run(env.tray.show({ id: 'example', icon, tooltip: GREETING, menu: [{ id: 'wave', label: 'Wave' }] }));
      }),
      doing('Remove item', 'Removed.', (env, { run }) => run(env.tray.remove('example'))),
    ],
  },
  {
    title: 'Permissions',
    service: 'permissions',
    trials: [
      {
        label: 'Ask for the camera',
        attempt: async (env, { run }) => `It is ${await run(env.permissions.request('camera'))}.`,
      },
    ],
  },
  {
    title: 'Sharing',
    service: 'sharing',
    trials: [doing('Share', 'Offered.', (env, { run }) => run(env.sharing.share({ text: GREETING })))],
  },
  {
    title: 'Printing',
    service: 'printing',
    trials: [
      {
        label: 'Make a PDF',
        attempt: async (env, { run }) => `${Math.round((await run(env.printing.pdf())).length / 1024)} KB of PDF.`,
      },
      doing('Print…', 'Sent to the printer.', (env, { run }) => run(env.printing.print())),
    ],
  },
  {
    title: 'Associations',
    service: 'associations',
    trials: [
      {
        label: 'Check',
        attempt: async (env, { run }) =>
          `multi-window: links ${(await run(env.associations.isDefault({ scheme: 'multi-window' }))) ? 'open' : 'do not open'} here.`,
      },
      doing('Register', 'Registered.', (env, { run }) => run(env.associations.register({ scheme: 'multi-window' }))),
    ],
  },
  {
    title: 'App channel',
    trials: [
      {
        label: 'Ask main',
        attempt: async (env, { run }) =>
          `Main runs Electron ${await run(env.channels.call(app.channels.version, undefined))}.`,
      },
    ],
  },
];
