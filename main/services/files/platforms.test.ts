import { expect, test } from 'vitest';
import { isWithin } from './access.ts';
import { isFileName } from './folders.ts';
import { messageBoxOptions } from './message-box.ts';

test.each(['darwin', 'win32', 'linux'])('a name on %s is one entry and no more', (platform) => {
  const accepted = (names) => names.filter((name) => isFileName(name, platform));
  expect(accepted(['', '.', '..', 'a/b', 'a\0', '..a', 'é 1.txt', 'console'])).toEqual(['..a', 'é 1.txt', 'console']);
  const special = ['..\\a', 'a:b', 'NUL', 'com1.txt', '.. ', 'a.'];
  expect(accepted(special)).toEqual(platform === 'win32' ? [] : special);
});

test('a folder does not hold its namesakes', () => {
  expect([isWithin('/a', '/a/b', '/'), isWithin('/a', '/ab', '/'), isWithin('/', '/a', '/')]).toEqual([
    true,
    false,
    true,
  ]);
  expect([isWithin('C:\\', 'C:\\a', '\\'), isWithin('C:\\a', 'C:\\ab', '\\')]).toEqual([true, false]);
});

test.each([
  ['darwin', 'R&D_1'],
  ['win32', 'R&&D_1'],
  ['linux', 'R&D__1'],
])('a button’s label on %s stays text', (platform, label) => {
  const options = messageBoxOptions({ message: 'Save?', buttons: ['R&D_1'], cancel: 'Back' }, platform);
  expect(options).toMatchObject({ buttons: [label, 'Back'], cancelId: 1 });
});
