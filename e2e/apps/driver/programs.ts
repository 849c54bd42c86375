import { allowClose, button, cancelClose, column, defineProgram, task, text, textField, writeStream } from 'casement';

const QUESTION = { title: 'Question', message: 'Sure?', buttons: ['Keep', 'Save_all & go'], cancel: 'Never mind' };

/** Each has a button, and gives the changes to the model. */
const JOBS = {
  async open({ run }, env) {
    const [file] = await run(env.dialogs.openFile({ title: 'Pick one' }));
    const { content, version } = await run(env.files.readText(file));
    return { file, version, value: content, result: file.name };
  },
  async folder({ run }, env) {
    const [folder] = await run(env.dialogs.openFolder());
    const entries = await run(env.files.list(folder));
    return { result: entries.map(({ name, isFolder }) => (isFolder ? `${name}/` : name)).join() };
  },
  async saveAs(scope, env, { value }) {
    const { file, version } = await scope.run(env.dialogs.saveFile({ name: 'note.txt' }));
    return { file, version: await writeStream(scope, file, [value], { version }), result: 'saved' };
  },
  /** It keeps the old version, so a second save conflicts. */
  async save({ run }, env, { file, value, version }) {
    await run(env.files.write(file, value, { version }));
    return { result: 'saved' };
  },
  ask: async ({ run }, env) => ({ result: `button ${await run(env.dialogs.message(QUESTION))}` }),
  quit: async ({ run }, env) => ({ result: `quit ${await run(env.quit())}` }),
  hang: () => new Promise(() => {}),
};

const editor = defineProgram({
  init: () => [{ value: '', result: '', wraps: false }],
  update(model, message, env) {
    if (message.value === 'throw') throw new Error('Out of ink');
    if (typeof message === 'object') return [{ ...model, ...message }];
    if (message === 'leave' || message === 'stay')
      return [{ ...model, isAsking: false }, message === 'leave' ? allowClose() : cancelClose()];
    if (message === 'saveAndLeave') {
      const leave = (scope) =>
        JOBS.saveAs(scope, env, model).then(
          () => scope.send('leave'),
          () => scope.send('stay'),
        );
      return [model, task(message, leave)];
    }
    // Failures are swallowed, as a careless app would.
    const failed = (error) => ({ result: `${error.code ?? 'cancelled'}` });
    return [model, task(message, async (scope) => scope.send(await JOBS[message](scope, env, model).catch(failed)))];
  },
  holdClose: ({ value }) => (value === 'unsaved' ? { isAsking: true } : undefined),
  commands: ({ wraps, value }) => [
    { id: 'wrap', label: 'Wrap & fold', menu: 'View', checked: wraps, message: { wraps: !wraps } },
    { id: 'clear', label: 'Clear', menu: 'File', shortcut: 'Mod+K', enabled: value !== '', message: { value: '' } },
    { id: 'mark', label: 'Mark', message: { result: 'marked' } },
  ],
  view: ({ value, result, isAsking }) =>
    column(
      {
        id: 'page',
        role: 'main',
        grow: 1,
        padding: 12,
        gap: 4,
        contextMenu: ['mark', 'clear'],
        onFileDrop: (files) => ({ file: files[0], result: files.map(({ name }) => name).join() }),
      },
      [
        textField({ id: 'text', label: 'Text', value, onChange: (next) => ({ value: next }) }),
        text({ id: 'result' }, result || 'Nothing yet'),
        ...[...Object.keys(JOBS), ...(isAsking ? ['leave', 'stay', 'saveAndLeave'] : [])].map((id) =>
          button({ id, label: id, onPress: id }),
        ),
      ],
    ),
});

const plain = defineProgram({
  init: () => [0],
  update: (model, _, env) => [model, env.quit()],
  view: () => button({ id: 'quit', label: 'Quit', onPress: 'quit' }),
});

export const programs = { editor: () => editor, plain: () => plain };
