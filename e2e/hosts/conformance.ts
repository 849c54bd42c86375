import { expect } from '../expect.ts';
import { begin, call, failure, results, shown } from './adapter.ts';

/** What every host must do alike. `test` has a fixture `host`, which is a HostAdapter. */
export function conformance(test) {
  test('calls made in one update complete once each and in order, and a refused one does not stop the next', async ({
    host,
  }) => {
    const [write, read] = [(text) => ['clipboard.writeText', text], ['clipboard.readText']];
    await begin(host, write('one 😀'), read, write('<b>two</b>'), read);
    const ended = await results(host, 4);
    expect(ended.map(({ status }) => status)).toEqual(Array(4).fill('success'));
    expect(ended.map(({ value }) => value)).toEqual([undefined, 'one 😀', undefined, '<b>two</b>']);

    expect(await call(host, 'clipboard.writeText', 7)).toMatchObject(failure('invalid', 'clipboard.writeText'));
    expect(await call(host, 'secrets.get', 'key')).toMatchObject(failure('denied', 'secrets'));
    expect(await call(host, 'size', 'large')).toMatchObject(failure('invalid', 'size'));
    expect(await call(host, 'size', 14)).toMatchObject({ status: 'success' });
  });

  test('the capability summary agrees with the calls', async ({ host }) => {
    const { services, windows } = (await call(host, 'capabilities')).value;
    expect(host.systems).toContain(windows.system);
    expect([services.clipboard, services.settings]).toEqual([{ available: true }, { available: true }]);
    const opened = { status: 'success', value: { status: 'opened' } };
    expect(await call(host, 'open')).toMatchObject(host.opensWindows ? opened : failure('unavailable'));
    // Whether a desktop has a tray depends on the machine.
    if (['cocoa', 'win32', 'x11', 'wayland'].includes(windows.system)) return;
    expect(services.tray).toEqual({ available: false, reason: expect.any(String) });
    expect(await call(host, 'tray.remove', 'any')).toMatchObject(failure('unavailable'));
  });

  test('the scheme follows the system until it is overridden, and it, settings and the checkpoint outlast a restart', async ({
    host,
  }) => {
    const scheme = () => shown(host, 'scheme');
    await expect.poll(scheme).toBe('light');
    await host.setScheme('dark');
    await expect.poll(scheme).toBe('dark');
    await call(host, 'theme.set', 'light');
    await expect.poll(scheme).toBe('light');

    await host.setScheme('light');
    await call(host, 'size', 20);
    await call(host, 'theme.set', 'dark');
    await host.fill('note', 'kept "as typed"');
    await host.restart();
    await expect.poll(() => host.read('note')).toBe('kept "as typed"');
    expect(await shown(host, 'results')).toEqual([]);
    expect(await shown(host, 'size')).toBe(20);
    await expect.poll(() => shown(host, 'scheme')).toBe('dark');
  });
}
