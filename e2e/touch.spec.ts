import { expect, test as base, windowTitled } from './fixtures.ts';

const test = base.extend({
  app: async ({ reopen }, use) => use(await reopen('handheld')),
  screen: async ({ app }, use) => use(await windowTitled(app, 'Handheld')),
  /** One finger, through the browser's own gesture recognition. */
  async finger({ screen }, use) {
    const cdp = await screen.context().newCDPSession(screen);
    await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    let at;
    let pressed;
    let clock = 0;
    // The events carry their own times, so that a busy machine makes no difference to a flick's speed.
    const send = (type, touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (clock += 0.008) });
    await use({
      async down(id, offset = { x: 0, y: 0 }) {
        const { x, y, width, height } = await screen.getByTestId(id).boundingBox();
        at = { x: x + width / 2 + offset.x, y: y + height / 2 + offset.y };
        clock = Date.now() / 1000;
        // A wait for the answer could last long enough for a long press.
        pressed = send('touchStart', [at]);
      },
      async move(x, y, steps = 5) {
        for (let step = 0; step < steps; step++)
          await send('touchMove', [(at = { x: at.x + x / steps, y: at.y + y / steps })]);
      },
      /** Waits for a timer of the page's that falls due after the long press's. */
      hold: () => pressed.then(() => screen.evaluate(() => new Promise((resolve) => setTimeout(resolve, 550)))),
      up: () => send('touchEnd', []),
    });
    await cdp.detach();
  },
});

const scrolled = (screen) => screen.getByTestId('page').evaluate((element) => element.scrollTop);

test('a tap presses once, and focuses a field', async ({ screen, finger }) => {
  for (const id of ['tap', 'name']) {
    await finger.down(id);
    await finger.up();
  }
  await expect(screen.getByTestId('name')).toBeFocused();
  await expect(screen.getByTestId('tap')).toHaveAccessibleName('Tapped 1');
});

test('a long press opens one context menu, which outlasts the lift', async ({ app, screen, finger, runsOn }) => {
  // A native menu takes no synthetic touch.
  if (runsOn === 'electron')
    await app.evaluate(({ Menu }) => {
      globalThis.menus = [];
      Menu.prototype.popup = function () {
        globalThis.menus.push(this.items.map(({ label }) => label));
      };
    });
  await finger.down('menu');
  await finger.hold();
  await finger.up();
  if (runsOn === 'electron') return expect.poll(() => app.evaluate(() => globalThis.menus)).toEqual([['Stamp']]);
  await finger.down(await screen.getByRole('menuitem', { name: 'Stamp' }).getAttribute('data-testid'));
  await finger.up();
  await expect(screen.getByTestId('stamp')).toHaveText('stamped');
});

test('a finger drags a slider, a splitter from beside it, and a card that it has held', async ({ screen, finger }) => {
  await finger.down('volume');
  await finger.move(120, 0);
  // Once it drags, it does not scroll.
  await finger.move(280, -60);
  await finger.up();
  await expect(screen.getByTestId('volume')).toHaveValue('100');

  await finger.down('split.splitter', { x: -10, y: 0 });
  await finger.move(60, 0);
  await finger.up();
  await expect(screen.getByTestId('split.splitter')).toHaveAttribute('aria-valuenow', '210');

  const [card, pile] = await Promise.all(['card', 'dropped'].map((id) => screen.getByTestId(id).boundingBox()));
  await finger.down('card');
  await finger.hold();
  await finger.move(pile.x - card.x - 10, 0);
  await finger.up();
  await expect(screen.getByTestId('dropped')).toHaveText('ace');
  expect(await scrolled(screen)).toBe(0);
});

test('a flick across a slider leaves it alone, and scrolls on after the lift', async ({ screen, finger }) => {
  await finger.down('volume');
  await finger.move(0, -150, 6);
  await finger.up();
  await expect.poll(() => scrolled(screen)).toBeGreaterThan(300);
  await expect(screen.getByTestId('volume')).toHaveValue('20');
});
