import { expect, test } from 'vitest';
import { show } from '../renderer/headless.fixture.ts';
import { column, text } from '../renderer/index.ts';

const view = ({ count }) => column({}, [text({}, count > 0 ? 'Changed once' : 'At first'), text({}, `${count}`)]);
const size = { width: 120, height: 60 };

test.each([3, 17, 40])('the pixels are right after %i frames that nobody looked at', async (frames) => {
  const { ui, set } = await show({ count: 0 }, view, size);
  ui.pixels();
  for (let count = 1; count <= frames; count++) await set({ count });
  const fresh = await show({ count: frames }, view, size);
  expect(await ui.screenshot()).toEqual(await fresh.ui.screenshot());
});
