import { button, column, defineProgram, row, runScenes, text, textArea, TextDocument, textField } from 'casement';
import { app } from './app.ts';

const SAMPLES = [
  'The title مفتاح معايير الويب (2024) is Arabic, and שלום עולם! is Hebrew.',
  'مرحبا بالعالم، هذا نص طويل فيه English words و 123 رقم (بين قوسين) 😀 ويستمر حتى يلتف إلى سطر آخر من النص.',
  '日本語のテキストは、単語の間に空白がなくても折り返されます。한국어와 中文도 같습니다.',
  'नमस्ते दुनिया, क्षत्रिय · தமிழ் · ภาษาไทยไม่มีช่องว่าง · 👩‍👩‍👧 🇳🇴 👍🏽 ❤️',
];

const set = (name) => (value) => ({ [name]: value });

const START = { line: '', secret: '', upper: '', letters: '', short: '', submits: 0, followed: 0 };

const field = (model, id, label, props = {}) => textField({ id, label, value: model[id], onChange: set(id), ...props });

const startOf = (round) => ({ ...START, doc: TextDocument.from(''), round });

function offerRestart(emit) {
  let round = 0;
  globalThis.startAgain = () => emit(startOf(++round));
  return () => {};
}

const program = defineProgram({
  init: () => [startOf(0)],
  subscriptions: () => [{ key: 'restart', start: offerRestart, toMessage: (message) => message }],
  update: (model, { change, ...rest }) => [{ ...model, ...rest, ...(change && { doc: model.doc.apply(change) }) }],
  view(model) {
    // The shadow holds only a part of a long text, and nothing of a password.
    globalThis.model = model;
    const { letters, secret, doc, submits, followed } = model;
    return row({ grow: 1, padding: 16, gap: 16 }, [
      // A new key makes new controls, with no history, selection or scroll.
      column({ key: `round ${model.round}`, width: 340, gap: 12 }, [
        field(model, 'line', 'Line', { onSubmit: { submits: submits + 1 } }),
        field(model, 'secret', 'Secret', { placeholder: 'Password', password: true }),
        field(model, 'upper', 'Upper', { invalid: true, onChange: (value) => ({ upper: value.toUpperCase() }) }),
        textArea({
          id: 'area',
          label: 'Area',
          placeholder: 'Write here',
          height: 300,
          value: doc,
          onChange: set('change'),
        }),
        row({ gap: 12 }, [
          field(model, 'letters', 'Letters', {
            grow: 1,
            placeholder: 'No digits',
            onChange: (value) => ({ letters: /\d/.test(value) ? letters : value }),
          }),
          field(model, 'short', 'Short', { grow: 1, placeholder: 'At most 4', maxLength: 4 }),
        ]),
        row({ gap: 12 }, [
          field(model, 'fixed', 'Fixed', { grow: 1, value: 'Read only', readOnly: true }),
          field(model, 'off', 'Off', { grow: 1, value: 'Disabled', disabled: true }),
        ]),
        text(
          { id: 'state' },
          `${submits} submitted, ${followed} followed, secret ${secret.length}, area ${doc.length}`,
        ),
      ]),
      column({ grow: 1, gap: 12 }, [
        ...SAMPLES.map((sample) => text({}, sample)),
        text({ id: 'styled' }, [
          'Spans can be ',
          { text: 'bold', weight: 650 },
          ', ',
          { text: 'italic', italic: true },
          ', ',
          { text: 'struck', strikethrough: true },
          ' or ',
          { text: 'code()', mono: true, background: 'hover' },
          ', and ',
          { text: 'a link may wrap on to the next line', onPress: { followed: followed + 1 } },
          '.',
        ]),
        text({ lines: 2, color: 'muted' }, SAMPLES[1].repeat(2)),
        text({ lines: 1, color: 'muted' }, SAMPLES[2]),
        button({ label: 'Reset', onPress: START }),
      ]),
    ]);
  },
});

runScenes(app, { text: () => program });
