import { expect } from '@playwright/test';
import type { App } from '../../shared/app.ts';
import type { ServiceName } from '../../shared/services.ts';
import type { PlaywrightApp, PlaywrightWindow } from '../../testing/playwright/playwright-app.ts';
import { COMPOSED, TYPED } from './inputs.ts';
import type { Stage } from './monkey.ts';
import { type Move, type Moves, pickPoint, type Step, type Turn } from './moves.ts';
import { shadowDifferences } from './shadow.ts';

/** These reach past the app, to a browser, a printer or the user's own settings. Only the headless monkey works their windows. */
const OUTWARD: ReadonlySet<ServiceName> = new Set(['associations', 'links', 'printing', 'secrets', 'sharing']);

/** A step through the browser and so through the shadow, which the driver's input passes by. Web pages are left alone. */
function inBrowser(choose: (turn: Turn<PlaywrightWindow>) => Step): Move<PlaywrightWindow> {
  return async (turn) => {
    const { page, app } = turn.ui;
    if ((await page.locator('.platform-view').count()) > 0) return undefined;
    const [says, take] = choose(turn);
    const settled = async (): Promise<void> => {
      // The step may close the window, which then answers nothing.
      await take().catch((error: unknown) => {
        if (!page.isClosed()) throw error;
      });
      await app.settle();
    };
    return [`in the browser, ${says}`, settled];
  };
}

const ELECTRON_MOVES: Moves<PlaywrightWindow> = [
  [
    14,
    inBrowser(({ ui, dice }) => {
      const text = dice.of(TYPED);
      return [`type ${JSON.stringify(text)}`, () => ui.page.keyboard.type(text)];
    }),
  ],
  [
    10,
    inBrowser(({ ui, dice }) => {
      const key = dice.of([
        'Tab',
        'Enter',
        'Escape',
        'Backspace',
        'ArrowDown',
        'ArrowUp',
        'ArrowLeft',
        'ControlOrMeta+A',
      ]);
      return [key, () => ui.page.keyboard.press(key)];
    }),
  ],
  [
    8,
    inBrowser((turn) => {
      const { x, y } = pickPoint(turn);
      return [`click ${x}, ${y}`, () => turn.ui.page.mouse.click(x, y)];
    }),
  ],
  [
    8,
    inBrowser(({ ui: { page }, dice }) => {
      const [text, commits] = [dice.of(COMPOSED), dice.chance(50)];
      const compose = async (): Promise<void> => {
        const session = await page.context().newCDPSession(page);
        await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
        if (commits) await session.send('Input.insertText', { text });
        await session.detach();
      };
      return [`compose ${JSON.stringify(text)}${commits ? ' and commit it' : ''}`, compose];
    }),
  ],
  [
    2,
    ({ ui, dice }) => {
      const forcedColors = dice.of(['active', 'none', 'none'] as const);
      return [`forced colours: ${forcedColors}`, () => ui.page.emulateMedia({ forcedColors })];
    },
  ],
];

/** A real app. The fixture fails the test for what a page throws. */
export function electronStage(app: PlaywrightApp, { scenes }: App, files: readonly string[]): Stage<PlaywrightWindow> {
  return {
    app,
    files,
    moves: ELECTRON_MOVES,
    hasInputMethod: true,
    admits: ({ scene }) => !scenes[scene]?.services?.some((name) => OUTWARD.has(name)),
    takeErrors: () => [],
    async inspect(ui) {
      let faults: string[] = [];
      const look = async (): Promise<string[]> =>
        (faults = [...(await ui.audit()).map(({ message }) => message), ...(await shadowDifferences(ui))]);
      // Transitions run in real time, and the shadow may trail.
      return expect
        .poll(look, { timeout: 5000 })
        .toEqual([])
        .then(
          () => [],
          (error: unknown) => (faults.length > 0 ? faults : [String(error)]),
        );
    },
  };
}
