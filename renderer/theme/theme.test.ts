import { expect, test } from 'vitest';
import { DEFAULT_APPEARANCE } from '../../shared/theme.ts';
import { colorAt, open } from '../headless.fixture.ts';
import { button, column, defineProgram, memo, text, withTheme } from '../index.ts';
import { themeOf } from './theme.ts';

const channels = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);

/** The relative luminance of some colours, each laid over the one before. */
function luminance(...layers) {
  const [red, green, blue] = layers
    .map(channels)
    .reduce((below, [r, g, b, alpha = 1]) => [r, g, b].map((value, at) => value * alpha + below[at] * (1 - alpha)))
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(['light', 'dark'])('high contrast %s has text at 7:1, and lines and controls at 3:1', (scheme) => {
  const { colors } = themeOf({ ...DEFAULT_APPEARANCE, scheme, highContrast: true });
  const below = (ratio, inks, grounds) =>
    inks.flatMap((ink) =>
      grounds.flatMap((ground) => {
        const layers = ground.split('+').map((token) => colors[token]);
        const [a, b] = [luminance(...layers, colors[ink]) + 0.05, luminance(...layers) + 0.05];
        return Math.max(a / b, b / a) < ratio ? `${ink} on ${ground}` : [];
      }),
    );
  const plain = ['background', 'surface', 'raised'];
  const tinted = plain.flatMap((ground) => [`${ground}+hover`, `${ground}+hover+pressed`, `${ground}+selection`]);
  expect([
    ...below(7, ['text', 'muted', 'accentText', 'danger'], [...plain, ...tinted, 'accentSoft', 'dangerSoft']),
    ...below(7, ['onAccent'], ['accent', 'accentHover', 'accentHover+pressed']),
    ...below(3, ['border', 'rule', 'outline', 'focus', 'accent', 'thumb'], plain),
  ]).toEqual([]);
});

test.each([
  ['light', false, 4.5],
  ['dark', false, 4.5],
  ['light', true, 7],
  ['dark', true, 7],
])('in %s, with high contrast %s, what Find marks has text at %s:1', (scheme, highContrast, ratio) => {
  const { colors } = themeOf({ ...DEFAULT_APPEARANCE, scheme, highContrast });
  const contrast = (...tokens) => {
    const [a, b] = tokens.map((token) => luminance(colors[token]) + 0.05);
    return Math.max(a / b, b / a);
  };
  expect(contrast('match', 'onMatch')).toBeGreaterThan(ratio);
  expect(contrast('currentMatch', 'onCurrentMatch')).toBeGreaterThan(ratio);
  // The current match differs in more than hue.
  expect(contrast('match', 'currentMatch')).toBeGreaterThan(highContrast ? 3 : 1.5);
});

test('a view follows the system until the user overrides it, and the override outlasts the app', async () => {
  const seen = [];
  const program = defineProgram({
    init: () => [0],
    update: (model, preference, env) => [model, env.theme.set(preference)],
    view(_, { theme }) {
      seen.push(theme);
      return column(
        {},
        ['light', 'system'].map((id) => button({ id, label: id, onPress: id })),
      );
    },
  });
  const ui = await open(program, { scheme: 'dark', reducedMotion: true });
  expect(seen).toMatchObject([{ scheme: 'dark', reducedMotion: true, highContrast: false }]);
  await ui.app.setAppearance({ highContrast: true });
  expect(colorAt(ui.pixels(), 300, 300)).toBe('#000000');
  await ui.press('light');
  expect(colorAt(ui.pixels(), 300, 300)).toBe('#ffffff');
  await ui.close();

  seen.length = 0;
  const next = await open(program, { scheme: 'dark', storage: ui.app.storage });
  expect(seen[0]).toMatchObject({ scheme: 'light', preference: 'light' });
  await next.press('system');
  expect(seen.at(-1)).toMatchObject({ scheme: 'dark', preference: 'system' });
});

test('a function written inside `theme` rebuilds the window only when it says something else', async () => {
  let builds = 0;
  const count = () =>
    withTheme(({ strings }) => {
      builds++;
      return text({ id: 'count' }, strings.itemCount(3));
    });
  const ui = await open(
    defineProgram({
      init: () => [0],
      update: (presses) => [presses + 1],
      theme: (presses) => ({ strings: { itemCount: (n) => `${n} ${presses < 2 ? 'ting' : 'saker'}` } }),
      view: () => column({}, [memo(count), button({ id: 'next', label: 'Next', onPress: 'next' })]),
    }),
  );
  builds = 0;
  await ui.press('next');
  expect([builds, ui.node('count').text]).toEqual([0, '3 ting']);
  await ui.press('next');
  expect(ui.node('count').text).toBe('3 saker');
});

test('an override that is undefined leaves its token', () => {
  const unset = { colors: { accent: undefined }, radii: { control: undefined }, spaces: { m: undefined } };
  expect(themeOf(DEFAULT_APPEARANCE, { ...unset, strings: { close: undefined } })).toEqual(themeOf(DEFAULT_APPEARANCE));
});
