import { ServiceError } from 'casement';
import { launchHeadless } from 'casement/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { app } from '../app.ts';
import { programs } from '../programs.ts';

const PATH = '/notes/ideas.txt';

async function launch(options = {}) {
  const services = { 'recentFiles.add': () => {}, ...options.services };
  const running = launchHeadless(app, programs, { width: 560, height: 320, ...options, services });
  onTestFinished(() => running.close());
  await running.settle();
  return running;
}

async function openNote(content, options?) {
  const running = await launch(options);
  running.storage.files.write(PATH, content);
  return running.open(app.scenes.notes, { file: await running.grant(PATH) });
}

const onDisk = async (ui, path = PATH) => Buffer.from(await ui.app.readFile(path)).toString();
const shown = (ui) => [ui.title, ui.node('notes.text').value];
const stored = ({ storage }) => [...storage.windows.values()].join();
const titles = ({ windows }) => windows.map(({ title }) => title);
const change = (ui, content) => (ui.app.storage.files.write(PATH, content), ui.app.settle());
const failingWrites = {
  services: { 'fileWrites.write': () => Promise.reject(new ServiceError('disk-full', 'The disk has no room.')) },
};

describe('opening', () => {
  test('a dropped file is a note unless it is a table', async () => {
    const ui = await openNote('');
    for (const name of ['README', 'a.CSV']) ui.app.storage.files.write(`/${name}`, 'a,b\n1,2');
    await ui.dropFiles('notes.text', ['/README', '/a.CSV']);
    expect(ui.app.windows.map(({ scene }) => scene)).toEqual(['notes', 'notes', 'table']);
  });

  test('the status bar says what the file is like', async () => {
    const ui = await openNote('\uFEFFa\r\nb\r\nc\n');
    await ui.keys('Enter');
    const facts = ['lines', 'encoding', 'endings'].map((id) => ui.node(`notes.${id}`).text);
    expect(facts).toEqual(['5 lines', 'UTF-8 with BOM', 'Mixed, mostly CRLF']);
    expect(ui.focused()).toMatchObject({ role: 'textbox', label: 'Note' });
  });

  test.each([
    ['Windows-1252', Buffer.from('café', 'latin1'), 'not UTF-8 text'],
    ['UTF-16 without a mark', Buffer.from('cafe', 'utf16le'), 'not UTF-8 text'],
    ['too large', new Uint8Array(2 ** 24 + 1), 'over 16 MiB'],
  ])('a file that is %s is refused, and cannot be saved over', async (_, content, cause) => {
    const ui = await openNote(content);
    expect(ui.node('notes.error').text).toContain(cause);
    expect((await ui.menu()).find(({ id }) => id === 'save').enabled).toBe(false);
  });
});

describe('saving', () => {
  test('the title marks unsaved work, until it is saved or undone', async () => {
    const ui = await openNote('one');
    await ui.type('x');
    expect(ui.title).toBe('• ideas.txt');
    await ui.keys('Mod+Z');
    expect(ui.title).toBe('ideas.txt');
    await ui.keys('Mod+Shift+Z', 'Mod+S');
    expect([ui.title, await onDisk(ui)]).toEqual(['ideas.txt', 'xone']);
    await ui.keys('Mod+Z');
    expect(ui.title).toBe('• ideas.txt');
  });

  test('undo brings back the endings of deleted lines', async () => {
    const ui = await openNote('a\r\nb\nc\rd\r\n');
    await ui.type('x');
    await ui.keys('Mod+End', 'Backspace', 'Backspace', 'Backspace', 'Backspace', 'Backspace', 'Mod+A', 'Delete');
    await ui.keys('Mod+Z', 'Mod+Z', 'Mod+S');
    expect(await onDisk(ui)).toBe('xa\r\nb\nc\rd\r\n');
  });

  test('a new note asks for a name once, and has the line endings of its platform', async () => {
    const ui = await (await launch({ platform: 'windows' })).open(app.scenes.notes, {});
    await ui.type('a');
    await ui.keys('Enter');
    await ui.app.answerDialog({ files: ['/new.txt'] });
    await ui.keys('Mod+S');
    await ui.type('b');
    await ui.keys('Mod+S');
    expect([ui.title, await onDisk(ui, '/new.txt')]).toEqual(['new.txt', 'a\r\nb']);
  });

  test('after Save As, the first file is as it was, and opens in one window of its own', async () => {
    const ui = await openNote('one');
    await ui.app.answerDialog({ files: ['/copy.txt'] });
    await ui.type('x');
    await ui.keys('Mod+Shift+S');
    for (let time = 0; time < 2; time++) await ui.dropFiles('notes.text', [PATH]);
    expect(ui.app.windows.map(shown)).toEqual([
      ['copy.txt', 'xone'],
      ['ideas.txt', 'one'],
    ]);
  });

  test('after Save As, opening the new file brings up the same window, also after a restart', async () => {
    const ui = await openNote('one');
    await ui.app.answerDialog({ files: ['/copy.txt'] });
    await ui.keys('Mod+Shift+S');
    await ui.dropFiles('notes.text', ['/copy.txt']);
    expect(titles(ui.app)).toEqual(['copy.txt']);
    await ui.app.quit();
    const again = await launch({ storage: ui.app.storage });
    await again.windows[0].dropFiles('notes.text', ['/copy.txt']);
    expect(titles(again)).toEqual(['copy.txt']);
  });

  test('Save As onto a file that is open leaves both windows to come back with their drafts', async () => {
    const first = await openNote('one');
    const second = await first.app.open(app.scenes.notes, {});
    await first.type('1');
    await first.app.answerDialog({ files: [PATH] });
    await second.keys('Mod+Shift+S');
    await second.type('2');
    await first.app.clock.advance(1000);
    const again = await launch({ storage: first.app.storage });
    expect(again.windows.map((each) => each.node('notes.text').value)).toEqual(['1one', '2']);
  });

  test('what is typed during a save stays unsaved, and a second save waits for the first', async () => {
    const writes = [];
    const write = (input) => new Promise((end) => writes.push({ ...input, end }));
    const ui = await openNote('', { services: { 'fileWrites.write': write } });
    const steps = [ui.type('a'), ui.keys('Mod+S'), ui.type('b'), ui.keys('Mod+S'), ui.type('c')];
    await expect.poll(() => [writes.length, ui.node('notes.text').value]).toEqual([1, 'abc']);
    writes[0].end('first');
    await expect.poll(() => writes[1]?.version).toBe('first');
    steps.push(ui.type('d'));
    await expect.poll(() => ui.node('notes.text').value).toBe('abcd');
    writes[1].end('second');
    await Promise.all(steps);
    expect([ui.title, ...writes.map(({ content }) => Buffer.from(content).toString())]).toEqual([
      '• ideas.txt',
      'a',
      'abc',
    ]);
  });

  test('a failed save says why, keeps the text, and calls off the close that waited for it', async () => {
    const ui = await openNote('one', failingWrites);
    await ui.type('x');
    await ui.close();
    await ui.press('notes.ask.save');
    expect((await ui.waitFor('problem')).description).toBe('The note was not saved. The disk has no room.');
    expect(shown(ui)).toEqual(['• ideas.txt', 'xone']);
  });
});

describe('a file that changes on disk', () => {
  test('is shown again if the note has no unsaved work', async () => {
    const ui = await openNote('one');
    await change(ui, 'two');
    expect(shown(ui)).toEqual(['ideas.txt', 'two']);
  });

  test.each([
    ['cancel', ['• ideas.txt', 'xone'], 'theirs'],
    ['overwrite', ['ideas.txt', 'xone'], 'xone'],
    ['reload', ['ideas.txt', 'theirs'], 'theirs'],
  ])('is not saved over without asking: %s', async (answer, window, file) => {
    const ui = await openNote('one');
    await ui.type('x');
    await change(ui, 'theirs');
    expect(ui.node('notes.state').text).toContain('changed on disk');
    await ui.keys('Mod+S');
    await ui.press(`notes.conflict.${answer}`);
    expect([shown(ui), await onDisk(ui)]).toEqual([window, file]);
  });
});

describe('closing', () => {
  test.each([
    ['save', [], 'xone'],
    ['discard', [], 'one'],
    ['cancel', ['• ideas.txt'], 'one'],
  ])('asks about unsaved work: %s', async (answer, left, file) => {
    const ui = await openNote('one');
    await ui.type('x');
    await ui.close();
    await ui.press(`notes.ask.${answer}`);
    await expect.poll(() => titles(ui.app)).toEqual(left);
    expect(await onDisk(ui)).toBe(file);
  });

  test('a draft that was not saved at a quit does not come back', async () => {
    const ui = await openNote('one');
    await ui.type('x');
    await ui.app.advance(1000);
    await ui.keys('Mod+Q');
    await ui.press('notes.ask.discard');
    expect((await launch({ storage: ui.app.storage })).windows.map(shown)).toEqual([['ideas.txt', 'one']]);
  });

  test('a draft is protected again once another window has cancelled the quit', async () => {
    const first = await openNote('one');
    const second = await first.app.open(app.scenes.notes, {});
    await first.type('x');
    await second.type('draft');
    await second.keys('Mod+Q');
    await second.press('notes.ask.discard');
    await first.keys('Escape');
    await first.app.advance(1000);
    expect((await second.crash()).node('notes.text').value).toBe('draft');
  });
});

test('a read that meets a write leaves an untouched note to follow its file', async () => {
  let readBytes = (): unknown => ({ content: new TextEncoder().encode('one'), version: 'first' });
  const ui = await openNote('one', { services: { 'files.readBytes': () => readBytes() } });
  readBytes = () => Promise.reject(new ServiceError('changed', 'It changed while it was in use.'));
  await change(ui, 'one tw');
  expect(shown(ui)).toEqual(['ideas.txt', 'one']);
  readBytes = () => ({ content: new TextEncoder().encode('one two'), version: 'last' });
  await change(ui, 'one two');
  expect(shown(ui)).toEqual(['ideas.txt', 'one two']);
});

describe('after a crash', () => {
  test('the draft is back, with its line endings', async () => {
    const before = await openNote('\uFEFFa\r\nb\nc\r');
    await before.type('x');
    await before.app.advance(1000);
    const ui = await before.crash();
    expect(shown(ui)).toEqual(['• ideas.txt', 'xa\nb\nc\n']);
    await ui.keys('Delete');
    expect(ui.title).toBe('ideas.txt');
    await ui.type('y');
    await ui.keys('Mod+S');
    expect(await onDisk(ui)).toBe('\uFEFFya\r\nb\nc\r');
  });

  test('the draft is back even if its file has changed, which a save still asks about', async () => {
    const before = await openNote('one');
    await before.type('x');
    await change(before, 'theirs');
    await before.app.advance(1000);
    const ui = await before.crash();
    await ui.keys('Mod+S');
    expect([shown(ui), ui.node('notes.conflict').role]).toEqual([['• ideas.txt', 'xone'], 'alertdialog']);
  });

  test('a note without unsaved work is read from its file, and its text is not in the profile', async () => {
    const ui = await openNote('private\n'.repeat(200));
    await ui.type('x');
    await ui.app.advance(1000);
    expect(stored(ui.app)).toContain('private');
    await ui.keys('Mod+S');
    await ui.wheel('notes.text', { y: 900 });
    await ui.app.advance(1000);
    expect(stored(ui.app)).not.toContain('private');
    expect((await ui.crash()).node('notes.text').scroll.offset.y).toBe(900);
  });
});

test('typing goes on after a click on Save', async () => {
  const ui = await openNote('');
  await ui.type('a');
  await ui.click('notes.save');
  await ui.type('b');
  expect([await onDisk(ui), ui.node('notes.text').value]).toEqual(['a', 'ab']);
});
