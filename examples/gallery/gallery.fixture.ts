import { column, defineProgram, scroll } from 'casement';
import { openHeadless } from 'casement/testing';
import { onTestFinished } from 'vitest';
import { pageView } from './gallery.ts';

/** Opens one page by itself, with some changes to its model. `model()` gives the present one. */
export async function openPage(page, changes = {}, options = {}) {
  let model = { ...page.initial, ...changes };
  const program = defineProgram({
    init: () => [model],
    update: (before, patch) => [(model = { ...before, ...patch })],
    view: (now) =>
      column({ grow: 1 }, [scroll({ label: page.title, grow: 1, content: { padding: 24 } }, [pageView(page, now)])]),
    commands: page.commands,
    subscriptions: page.subscriptions,
    direction: () => options.direction,
  });
  const ui = await openHeadless(program, { width: 640, height: 560, ...options });
  onTestFinished(() => ui.app.close());
  return { ui, model: () => model };
}
