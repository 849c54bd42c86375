import { expect, test } from 'vitest';
import { open } from '../renderer/headless.fixture.ts';
import { button, defineProgram, perform, watchFile } from '../renderer/index.ts';
import { MemoryFiles } from './memory-files.ts';

test('a written file makes its folders, and changes their version', () => {
  const files = new MemoryFiles();
  const vault = files.pathOf(files.grant('no-such-vault'));
  files.write('no-such-vault/in/a.md', '');
  const before = files.factsOf(vault);
  files.write('no-such-vault/b.md', '');
  expect([before.kind, files.list(vault)]).toEqual(['folder', ['b.md', 'in']]);
  expect(files.factsOf(vault).version).not.toBe(before.version);
});

test('an app has the result of its write before its watch reports it', async () => {
  const heard = [];
  let file;
  const program = defineProgram({
    init: () => [{}],
    update(model, message, env) {
      if (message === 'watch') return [{ file }];
      if (message === 'save') return [model, perform(env.files.write(file, 'text'), () => 'saved')];
      heard.push(message);
      return [model];
    },
    subscriptions: (model) => (model.file ? [watchFile(file, ({ status }) => status)] : []),
    view: (model) => button({ id: 'go', label: 'Go', onPress: model.file ? 'save' : 'watch' }),
  });
  const ui = await open(program);
  file = await ui.app.grant('no-such-note.txt');
  await ui.press('go');
  await ui.press('go');
  expect(heard).toEqual(['missing', 'saved', 'present']);
});
