import { button, column, defineProgram, FONTS, row, runScenes, text, textField, viewOf } from 'casement';
import { app } from './app.ts';

/** The width and the scale at which the probe has been painted, and how often the page has dropped its measurements. */
const seen = { frames: [], resets: 0 };
Object.assign(globalThis, { seen });

/** Shows the text that a test gives it as JSON. */
const sample = defineProgram({
  init: () => [{ content: '', width: 300 }],
  update: (model, message, env) =>
    message.open ? [model, env.windows.open(app.scenes[message.open])] : [{ ...model, ...message }],
  language: ({ language }) => language,
  view: ({ content, width, font, lines, followed = 0 }) =>
    column({ grow: 1, padding: 16, gap: 12 }, [
      row({ gap: 8 }, [
        textField({ label: 'Model', grow: 1, value: '', onChange: (json) => JSON.parse(json) }),
        button({ label: 'Plain', onPress: { open: 'plain' } }),
        button({ label: 'Apart', onPress: { open: 'apart' } }),
      ]),
      text({ id: 'sample', width, lines, font: { ...FONTS.body, ...font } }, content),
      text({ id: 'followed' }, String(followed)),
      viewOf(probe, {}),
    ]),
});

/** Counts, without drawing. Nothing but the runtime's own invalidation has it measured or painted again. */
const probe = {
  layout: () => ({}),
  measure(_, cx) {
    seen.resets = cx.text.version;
    return { width: 0, height: 0 };
  },
  paint(_, cx) {
    seen.frames.push([Math.round(cx.size.width), devicePixelRatio]);
    return [];
  },
};

const other = defineProgram({ init: () => [0], update: () => [0], view: () => column({}, [viewOf(probe, {})]) });

runScenes(app, { sample: () => sample, plain: () => other, apart: () => other });
