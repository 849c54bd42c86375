import { describe, expect, test } from 'vitest';
import { launch, stored, textOf, write } from './notes.fixture.ts';

const holdClose = ({ text }) => (text === '' ? undefined : { isAsking: true });
const asking = ({ windows }) => windows.map((ui) => ui.find({ id: 'yes' }).length > 0);

async function quitWith(texts, changes = { holdClose }) {
  const app = await launch(changes);
  for (const text of texts) await write(app, text);
  await app.quit();
  return { app, a: app.windows[0], b: app.windows[1] };
}

describe('a quit that two windows hold', () => {
  test('asks one at a time, for as long as the user likes, and goes on when both agree', async () => {
    const { app, a, b } = await quitWith(['a', 'b']);
    await app.advance(60_000);
    expect(asking(app)).toEqual([false, true]);
    await b.press('yes');
    expect(asking(app)).toEqual([true, false]);
    await a.press('yes');
    expect([app.hasExited, stored(app), app.clock.pendingTimers]).toEqual([true, [{ text: 'a' }, { text: 'b' }], 0]);
  });

  test.each([[['no']], [['yes', 'no']]])('leaves both open after %j, and asks afresh next time', async (answers) => {
    const { app, a, b } = await quitWith(['a', 'b']);
    for (const [index, answer] of answers.entries()) await [b, a][index].press(answer);
    expect([app.hasExited, asking(app)]).toEqual([false, [false, false]]);
    await app.quit();
    expect(asking(app)).toEqual([false, true]);
  });

  test('asks again where the user has worked since agreeing', async () => {
    const { app, a, b } = await quitWith(['a', 'b']);
    await b.press('yes');
    await b.fill('text', 'more');
    await a.press('yes');
    expect(asking(app)).toEqual([false, true]);
    await b.press('yes');
    expect([app.hasExited, stored(app)]).toEqual([true, [{ text: 'a' }, { text: 'more' }]]);
  });

  test('asks a window that had nothing to lose until work reached it with no input', async () => {
    const emitters = [];
    const start = (emit) => emitters.push(emit) && (() => {});
    const subscriptions = () => [{ key: 'work', start, toMessage: (text) => ({ text }) }];
    const { app, a } = await quitWith(['a', ''], { holdClose, subscriptions });
    emitters[1]('arrived');
    await a.press('yes');
    expect(asking(app)).toEqual([false, true]);
  });

  test('is called off if the page that is asking crashes', async () => {
    const { app, b } = await quitWith(['', 'b']);
    await app.advance(1000);
    expect([textOf(await b.crash()), app.hasExited, app.windows.length]).toEqual(['b', false, 2]);
  });
});

test('pressing the close button twice needs only one answer', async () => {
  const ui = await write(await launch({ holdClose }), 'a');
  await ui.close();
  await ui.close();
  await ui.press('yes');
  expect([ui.app.windows, ui.app.clock.pendingTimers]).toEqual([[], 0]);
});

describe('a holdClose that throws', () => {
  const fragile = (model) => (model.text === 'bad' ? model.missing.field : holdClose(model));

  test('shows the error and keeps the window, but only once', async () => {
    const ui = await write(await launch({ holdClose: fragile }), 'bad');
    await ui.close();
    expect(ui.node('casement.error.message').text).toContain('field');
    await ui.close();
    expect(ui.app.windows).toEqual([]);
  });

  test('is still asked the next time', async () => {
    const ui = await write(await launch({ holdClose: fragile }), 'bad');
    await ui.close();
    await ui.press('casement.error.dismiss');
    await ui.fill('text', 'good');
    await ui.close();
    expect(asking(ui.app)).toEqual([true]);
  });
});
