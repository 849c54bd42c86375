import { describe, expect, test, vi } from 'vitest';
import { frame, open, show } from '../headless.fixture.ts';
import {
  batch,
  button,
  cancel,
  column,
  defineProgram,
  defineWorker,
  every,
  mapSubscription,
  mapView,
  memo,
  perform,
  readFile,
  send,
  ServiceError,
  subscription,
  table,
  task,
  text,
  viewOf,
} from '../index.ts';

/** A program whose buttons each return an effect, and which keeps a list of the other messages. */
async function recorder(effects, options?) {
  const seen = [];
  const ui = await open(
    defineProgram({
      init: () => [0],
      update(count, message, env) {
        if (effects[message]) return [count, effects[message](env)];
        seen.push(message);
        return [count + 1];
      },
      view: (count) =>
        column({}, [
          text({}, String(count)),
          ...Object.keys(effects).map((id) => button({ id, label: id, onPress: id })),
        ]),
    }),
    options,
  );
  return { ui, seen };
}

function gate() {
  let release;
  const opened = new Promise((resolve) => (release = resolve));
  return { opened, release };
}

describe('messages', () => {
  test('drain in order, and make one frame', async () => {
    const { ui, seen } = await recorder({
      go: () => batch([send('next'), send('a'), send('b')]),
      next: () => send('c'),
    });
    const before = ui.surface.session.presentCount;
    await ui.press('go');
    expect(seen).toEqual(['a', 'b', 'c']);
    expect(ui.surface.session.presentCount).toBe(before + 1);
  });

  test('pass through mapView on their way out', async () => {
    const inner = button({ id: 'b', label: 'B', onPress: 'x' });
    const { ui, sent } = await show({}, () => mapView(column({}, [mapView(inner, (m) => `${m}1`)]), (m) => `${m}2`));
    await ui.press('b');
    expect(sent).toEqual(['x12']);
  });

  test('leave an idle window with no frames and no timers', async () => {
    const { ui } = await recorder({ go: () => send('a') });
    await ui.click('go');
    await ui.app.advance(1000);
    expect([ui.surface.nextFrame, ui.app.clock.pendingTimers]).toEqual([undefined, 0]);
  });
});

describe('tasks', () => {
  test('are cancelled by their key, and their late messages are dropped', async () => {
    const slow = gate();
    let signal;
    const first = async (context) => {
      ({ signal } = context);
      await slow.opened;
      context.send('first');
    };
    const second = async (context) => context.send('second');
    const { ui, seen } = await recorder({
      go: () => batch([task('k', first), task('k', second), task('j', first), cancel('j')]),
    });
    await ui.press('go');
    slow.release();
    await ui.app.settle();
    expect(seen).toEqual(['second']);
    expect(signal.aborted).toBe(true);
  });

  test('are cancelled in the host when the window closes', async () => {
    const asked = gate();
    const services = { 'dialogs.openFile': (_, { pending }) => new Promise(() => asked.release(pending.signal)) };
    const { ui, seen } = await recorder(
      { go: (env) => perform(env.dialogs.openFile(), (result) => result) },
      { services },
    );
    const pressing = ui.press('go');
    const signal = await asked.opened;
    await ui.app.close();
    await pressing;
    expect([signal.aborted, seen]).toEqual([true, []]);
  });

  test('report a service that the host lacks as unavailable', async () => {
    const { ui, seen } = await recorder({
      go: (env) => perform(env.notifications.dismiss('any'), (result) => result.error.code),
    });
    await ui.press('go');
    expect(seen).toEqual(['unavailable']);
  });

  test('log the failure of a service whose result nobody asked for', async () => {
    const { ui } = await recorder({ go: (env) => env.windows.close(99) });
    await ui.press('go');
    expect(ui.app.log).toEqual(['[test] windows.request failed: Window 99 is not open.']);
  });
});

describe('workers', () => {
  const worker = defineWorker(() => {
    let total = 0;
    return {
      add(amount, { progress }) {
        progress(0.5);
        return (total += amount);
      },
      refuse() {
        throw new ServiceError('too-large', 'Too big.', { limit: 1 });
      },
      async spin(_, { pause }) {
        for (;;) await pause();
      },
      size: async (file, context) => (await readFile(context, file, { maxBytes: 5e6 })).length,
    };
  });
  const run = (name, input?) =>
    perform(worker.task(name, input), { key: 'w', onResult: (r) => r, onProgress: (p) => p });

  test('report progress, and keep their state between tasks', async () => {
    const { ui, seen } = await recorder({ go: () => run('add', 2) });
    await ui.press('go');
    await ui.press('go');
    expect(seen).toEqual([0.5, { status: 'success', value: 2 }, 0.5, { status: 'success', value: 4 }]);
  });

  test('keep the code and the details of a failure', async () => {
    const { ui, seen } = await recorder({ go: () => run('refuse') });
    await ui.press('go');
    expect(seen).toEqual([
      { status: 'failure', error: { code: 'too-large', message: 'Too big.', details: { limit: 1 } } },
    ]);
  });

  test('stop a long task at its next pause when another takes its key', async () => {
    const { ui, seen } = await recorder({ go: () => batch([run('spin'), run('add', 1)]) });
    await ui.press('go');
    expect(seen.at(-1)).toEqual({ status: 'success', value: 1 });
  });

  test.each([
    ['whole', 4_500_000, () => 1, { value: 4_500_000 }],
    ['not past its limit', 6e6, () => 1, { error: { code: 'too-large' } }],
    ['not while it changes', 4_500_000, (offset) => offset, { error: { code: 'changed' } }],
  ])('read a file %s', async (_, size, modified, expected) => {
    const read = ({ offset, length }) => ({
      bytes: new Uint8Array(Math.min(length, size - offset)),
      size,
      modified: modified(offset),
    });
    const { ui, seen } = await recorder(
      { go: () => run('size', { id: 'g', name: 'a.csv' }) },
      { services: { 'files.read': read } },
    );
    await ui.press('go');
    expect(seen).toMatchObject([expected]);
  });
});

describe('subscriptions', () => {
  test('follow the model, and deliver nothing once they are gone', async () => {
    const cleanup = vi.fn();
    let emit;
    const start = (listener) => {
      emit = listener;
      return cleanup;
    };
    const ui = await open(
      defineProgram({
        init: () => [0],
        update: (count, step) => [count + step],
        subscriptions: (count) =>
          count < 3 ? [every('tick', 1000, () => 1), subscription('other', start, () => 100)] : [],
        view: (count) => text({ id: 'count' }, String(count)),
      }),
    );
    await ui.app.advance(10_000);
    emit();
    expect(ui.node('count').text).toBe('3');
    expect(cleanup).toHaveBeenCalledOnce();
  });

  test('that are mapped wrap each message, and stay silent where they had none', async () => {
    let emit;
    const start = (listener) => {
      emit = listener;
      return () => {};
    };
    const odd = subscription('odd', start, (number) => (number % 2 === 1 ? number : undefined));
    const ui = await open(
      defineProgram({
        init: () => [''],
        update: (heard, word) => [heard + word],
        subscriptions: () => [mapSubscription(odd, (number) => `<${String(number)}>`)],
        view: (heard) => text({ id: 'heard' }, heard),
      }),
    );
    for (const number of [1, 2, 3]) emit(number);
    await ui.app.settle();
    expect(ui.node('heard').text).toBe('<1><3>');
  });

  test('that share a key stop together, even between two messages of one event', async () => {
    const ui = await open(
      defineProgram({
        init: () => [0],
        update: (count, step) => [count + step],
        subscriptions: (count) => (count === 0 ? [every('tick', 1000, () => 1), every('tick', 1000, () => 100)] : []),
        view: (count) => text({ id: 'count' }, String(count)),
      }),
    );
    await ui.app.advance(1000);
    expect(ui.node('count').text).toBe('1');
  });
});

describe('an exception', () => {
  const explode = () => {
    throw new Error('Boom');
  };
  const painter = { layout: () => ({ height: 10 }), paint: explode };

  test.each([
    ['update', { update: (count, step) => (step === 100 ? explode() : [count + step]) }],
    ['view', { extra: explode }],
    ['a memo', { extra: () => memo(explode) }],
  ])('in %s shows the panel, keeps the last good model and is logged', async (_, { update, extra }) => {
    const ui = await open(
      defineProgram({
        init: () => [0],
        update: update ?? ((count, step) => [count + step]),
        view: (count) =>
          column({}, [
            text({ id: 'count' }, String(count)),
            button({ id: 'add', label: 'Add', onPress: 1 }),
            button({ id: 'break', label: 'Break', onPress: 100 }),
            count >= 100 && extra(),
          ]),
      }),
    );
    await ui.press('add');
    await ui.press('break');
    expect(ui.node('casement.error.message').text).toBe('Boom');
    expect(ui.node('count').text).toBe('1');
    expect(ui.app.log).toEqual([expect.stringContaining('Error: Boom')]);

    await ui.press('casement.error.dismiss');
    await ui.press('add');
    expect([ui.node('count').text, ui.find({ role: 'alertdialog' })]).toEqual(['2', []]);
  });

  const grid = (rows, cell) =>
    table({
      id: 't',
      label: 'T',
      grow: 1,
      columns: [{ id: 'c', title: 'C', width: 100, cell }],
      rows,
      rowKey: (row) => row,
      selection: { value: undefined, onChange: (selected) => ({ selected }) },
    });

  test.each([
    ['paint', 'set', 1],
    ['semantics, after paint,', 'set', 2],
    ['semantics', 'press', 1],
    ['paint, after semantics,', 'press', 2],
  ])("in a table's cell during %s goes back to the last good model", async (_, how, failingCall) => {
    let calls = 0;
    const cell = (row) => (row === 'bad' && ++calls >= failingCall ? explode() : row);
    const { ui, set } = await show({ row: 'first' }, ({ row }) =>
      column({ grow: 1 }, [button({ id: 'break', label: 'Break', onPress: { row: 'bad' } }), grid([row], cell)]),
    );
    await set({ row: 'good' });
    await ui.app.advance(500);
    await (how === 'set' ? set({ row: 'bad' }) : ui.press('break'));
    await ui.app.advance(500);
    await ui.press('casement.error.dismiss');
    expect([ui.node('t.good.c').text, ui.find({ role: 'alertdialog' })]).toEqual(['good', []]);
  });

  test('in reading rows is shown, and the read is tried again', async () => {
    const rows = vi.fn(() => ['a']).mockImplementationOnce(explode);
    const worker = defineWorker(() => ({ rows }));
    const source = { count: 1, revision: 1, read: () => worker.task('rows', undefined) };
    const { ui } = await show({}, () => grid(source, String));
    expect(ui.node('casement.error.message').text).toBe('Boom');
    await ui.press('casement.error.dismiss');
    expect(ui.node('t.a.c').text).toBe('a');
  });

  test('in init shows a panel that cannot be dismissed', async () => {
    const ui = await open(defineProgram({ init: explode, update: explode, view: explode }));
    await ui.keys('Escape');
    expect(ui.node('casement.error').description).toContain('could not start');
  });

  test("in a widget's paint leaves the rest of the window working", async () => {
    const { ui } = await show({}, () => column({}, [viewOf(painter, {}), text({ id: 'rest' }, 'Rest')]));
    expect([ui.node('casement.error.message').text, ui.node('rest').text]).toEqual(['Boom', 'Rest']);
  });
});

describe('a change', () => {
  test('does not render a memo whose inputs are the same', async () => {
    const render = vi.fn((label) => text({}, label));
    const { set } = await show({ a: 'a', b: 'b' }, ({ a, b }) => column({}, [memo(render, a), text({}, b)]));
    await set({ b: 'B' });
    expect(render).toHaveBeenCalledTimes(1);
    await set({ a: 'A' });
    expect(render).toHaveBeenCalledTimes(2);
  });

  test('to one node among many damages and publishes that node alone', async () => {
    const lines = (changed) =>
      Array.from({ length: 200 }, (_, n) => text({ id: `line.${n}` }, n === 5 ? changed : 'Same'));
    const { ui, set } = await show({ label: 'Before' }, ({ label }) => column({}, lines(label)));
    await set({ label: 'After' });
    expect(ui.surface.lastCommit.changed.map((node) => node.id)).toEqual(['line.5']);
    const { damage } = ui.surface.session.frame.root;
    expect(damage.length).toBeGreaterThan(0);
    for (const { y, height } of damage) expect([y > 90, y + height < 130]).toEqual([true, true]);
  });

  test('that alters nothing leaves the generation alone', async () => {
    const { ui, set } = await show({ unused: 0 }, () => text({}, 'Same'));
    const { generation } = ui.surface.lastCommit;
    await set({ unused: 1 });
    expect(ui.surface.lastCommit.generation).toBe(generation);
  });

  test('on every frame reaches the semantic tree within 200 ms, and not every time', async () => {
    const { ui } = await show({ n: 0 }, ({ n }) => text({}, String(n)));
    const published = () => Number(ui.tree().children[0].text);
    const before = ui.surface.lastCommit.generation;
    for (let n = 1; n <= 60; n++) {
      ui.driver.runtime.send({ n });
      await frame(ui);
      expect((n - published()) * 16).toBeLessThanOrEqual(200);
    }
    expect(ui.surface.lastCommit.generation - before).toBeLessThan(15);
    await ui.app.clock.advance(100);
    expect(published()).toBe(60);
  });
});

test('a shortcut sends its command only while it is enabled, with the platform’s modifier', async () => {
  const program = defineProgram({
    init: () => [0],
    update: (count) => [count + 1],
    commands: (count) => [{ id: 'add', label: 'Add', shortcut: 'Mod+K', enabled: count < 2, message: 'add' }],
    title: (count) => `Count ${count}`,
    view: () => text({}, ''),
  });
  const ui = await open(program, { platform: 'mac' });
  await ui.keys('Ctrl+k', 'Meta+Shift+k');
  expect(ui.title).toBe('Count 0');
  await ui.keys('Meta+k', 'Meta+k', 'Meta+k');
  expect(ui.title).toBe('Count 2');
});
