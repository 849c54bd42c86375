import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { column, scroll, stack, viewOf } from '../index.ts';
import { flatten } from './draw-frame.ts';

const slot = { layout: ({ props }) => ({ width: 80, height: 60, platformView: { id: 'map', kind: 'test', props } }) };
const frameOf = (ui) => ui.surface.session.frame;

test('a frame places a platform view through scrolling, clipping, new props and removal', async () => {
  const view = ({ isShown, zoom }) =>
    column({ padding: 10 }, [
      scroll({ id: 'list', height: 100 }, [isShown && viewOf(slot, { props: { zoom } }), column({ height: 500 }, [])]),
    ]);
  const { ui, set } = await show({ isShown: true, zoom: 1 }, view);
  const bounds = { x: 10, y: 10, width: 80, height: 60 };
  expect(frameOf(ui).platformViews).toMatchObject([{ id: 'map', kind: 'test', bounds, clip: bounds, visible: true }]);

  await ui.wheel('list', { y: 20 });
  expect(frameOf(ui).platformViews).toMatchObject([{ bounds: { y: -10, height: 60 }, clip: { y: 10, height: 40 } }]);
  await ui.wheel('list', { y: 100 });
  await set({ zoom: 2 });
  expect(frameOf(ui).platformViews).toMatchObject([{ visible: false, props: { zoom: 2 } }]);
  await set({ isShown: false });
  expect(frameOf(ui).platformViews).toEqual([]);
});

test('what paints later over a platform view gets a layer above it', async () => {
  const badge = column({ background: 'accent', width: 20, height: 20 }, []);
  const { ui } = await show({}, () => stack({}, [viewOf(slot, {}), badge]));
  const layers = flatten(frameOf(ui).root).map(({ kind, platformView }) => platformView?.id ?? kind);
  expect(layers).toEqual(['root', 'map', 'overlay']);
});
