import { button, column, defineProgram, FONTS, row, runScenes, scroll, text } from '../../renderer/index.ts';
import { app } from './app.ts';
import { fieldsOf } from './content.ts';

const record = defineProgram({
  init: (number: number) => [number],
  update: (number, _: 'close', env) => [number, env.windows.close(env.window)],
  view: (number) =>
    column({ role: 'main', grow: 1 }, [
      row({ height: 64, paddingX: 20, align: 'center', background: 'surface', borderBottom: 'border' }, [
        text({ role: 'heading', font: FONTS.heading, grow: 1 }, `Record ${number}`),
        button({ label: 'Close', onPress: 'close' }),
      ]),
      scroll(
        { label: 'Fields', grow: 1, background: 'background', content: { paddingX: 20 } },
        fieldsOf(number).map(({ name, value }) =>
          row({ paddingY: 10, gap: 16, borderBottom: 'rule' }, [
            text({ role: 'term', width: '32%', color: 'muted' }, name),
            text({ role: 'definition', grow: 1 }, value),
          ]),
        ),
      ),
    ]),
});

runScenes(app, { home: () => ({ ...record, init: () => [0] }), record: () => record });
