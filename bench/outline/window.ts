import { button, checkbox, defineProgram, row, runScenes, scroll, text, textField } from 'casement';
import { app } from './app.ts';

const home = defineProgram({
  init: (lines: number | undefined) => [lines ?? 1],
  update: (lines, _: 'ignore') => [lines],
  view: (length) =>
    scroll(
      { label: 'Lines', grow: 1 },
      Array.from({ length }, (_, index) =>
        row({ role: 'group', label: `Line ${index + 1}`, gap: 8 }, [
          text({}, `Name ${index + 1}`),
          textField({ label: 'Value', value: `Value ${index + 1}`, width: 200, onChange: () => 'ignore' }),
          checkbox({ label: 'Done', value: index % 2 === 0, onChange: () => 'ignore' }),
          button({ id: `remove.${index + 1}`, label: 'Remove', onPress: 'ignore' }),
        ]),
      ),
    ),
});

runScenes(app, { home: () => home });
