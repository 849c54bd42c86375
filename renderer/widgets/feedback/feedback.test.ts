import { expect, test } from 'vitest';
import { frame, open, show } from '../../headless.fixture.ts';
import {
  badge,
  banner,
  button,
  column,
  defineProgram,
  emptyState,
  errorState,
  fileImportPanel,
  loadingState,
  progress,
  scroll,
  spinner,
} from '../../index.ts';
import { LiveRegions } from '../../semantics/live-regions.ts';

async function framesDrawn(ui) {
  const before = ui.driver.frameCount;
  for (let count = 0; count < 20; count++) await frame(ui);
  return ui.driver.frameCount - before;
}

test.each([
  [0.256, 26],
  [7, 100],
  [NaN, 0],
  [undefined, undefined],
])('a progress bar at %s says %s', async (value, now) => {
  const { ui } = await show({}, () => progress({ id: 'it', label: 'Copying', value }));
  expect(ui.node('it').range).toEqual({ min: 0, max: 100, now });
});

const MOVING = [
  ['a spinner', spinner()],
  ['a bar of unknown length', progress({ label: 'Connecting' })],
];

test.each(MOVING)('%s draws frames only while it is in view', async (_, moving) => {
  const view = ({ above }) =>
    scroll({ id: 'page', grow: 1 }, [column({ height: above }, []), moving, column({ height: 900 }, [])]);
  const { ui, set } = await show({ above: 0 }, view, { height: 200, transitions: true });
  expect(await framesDrawn(ui)).toBeGreaterThan(15);
  await ui.act('page', { type: 'scroll', to: { y: 50 } });
  await framesDrawn(ui);
  expect([await framesDrawn(ui), ui.app.clock.pendingTimers]).toEqual([0, 0]);
  await ui.act('page', { type: 'scroll', to: { y: 0 } });
  expect(await framesDrawn(ui)).toBeGreaterThan(15);
  await set({ above: 500 });
  await framesDrawn(ui);
  expect(await framesDrawn(ui)).toBe(0);
  await set({ above: 10 });
  expect(await framesDrawn(ui)).toBeGreaterThan(15);
});

test.each(MOVING)('%s runs no timer while its window gets no frames, or with reduced motion', async (_, moving) => {
  const hidden = await show({}, () => moving, { transitions: true });
  await hidden.ui.app.clock.advance(1000);
  const still = await show({}, () => moving, { transitions: true, reducedMotion: true });
  expect([hidden.ui.app.clock.pendingTimers, await framesDrawn(still.ui)]).toEqual([0, 0]);
});

const action = button({ label: 'Act', onPress: {} });

test.each(
  [
    [banner({ message: 'Ready', onDismiss: {} }, [action]), 'Information Ready', 'polite'],
    [banner({ tone: 'danger', title: 'Not saved', message: 'Locked' }), 'Error Not saved Locked', 'assertive'],
    [emptyState({ title: 'No rows', description: 'Add one' }, [action]), 'No rows Add one', 'polite'],
    [loadingState(), 'Loading…', 'polite'],
    [errorState({ description: 'Offline', onRetry: {} }), 'Something went wrong Offline', 'assertive'],
  ].map(([view, text, urgency]) => [text, urgency, view]),
)('"%s" is announced once, as %s', async (text, urgency, view) => {
  const { ui, set } = await show({}, ({ isShown }) => column({}, [isShown && view]));
  const regions = new LiveRegions((key) => ui.driver.runtime.semantics.get(key)?.node);
  const said = [];
  ui.driver.observe({ committed: (commit) => said.push(...regions.follow(commit)) });
  await set({ isShown: true });
  await ui.app.setScheme('dark');
  expect(said).toEqual([{ text, urgency }]);
});

test('the keyboard dismisses a banner and retries after an error', async () => {
  const { ui, sent } = await show({}, () =>
    column({}, [banner({ message: 'Ready', onDismiss: 'dismiss' }), errorState({ onRetry: 'retry' })]),
  );
  for (const key of ['Tab', 'Enter', 'Tab', 'Space']) await ui.keys(key);
  expect(sent).toEqual(['dismiss', 'retry']);
});

test('a badge says its label, and is not stretched by a column', async () => {
  const { ui } = await show({}, () => column({}, [badge({ id: 'it', label: '3 unread' }, '3')]));
  expect(ui.node('it').text).toBe('3 unread');
  expect(ui.node('it').bounds.x).toBeLessThan(10);
});

test('the built-in strings can be translated', async () => {
  const strings = {
    loading: 'Laster',
    failure: 'Feil',
    retry: 'Prøv igjen',
    dismiss: 'Lukk',
    toneInfo: 'Merk',
    importList: 'Filer',
    importWaiting: 'Venter',
    importRemove: 'Fjern',
  };
  const imports = [{ file: { id: 'a', name: 'a.csv' }, status: 'waiting' }];
  const view = () =>
    column({}, [
      spinner(),
      errorState({ onRetry: 1 }),
      banner({ message: 'Hei', onDismiss: 1 }),
      fileImportPanel({ label: 'Slipp', imports, onFileDrop: () => 1, onBrowse: 1, onRemove: () => 1 }),
    ]);
  const ui = await open(defineProgram({ init: () => [0], update: () => [0], view, theme: () => ({ strings }) }));
  expect(ui.find({}).map(({ name }) => name)).toEqual(expect.arrayContaining(Object.values(strings)));
});
