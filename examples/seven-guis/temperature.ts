import { defineProgram, formField, numberField, row, text, type View } from 'casement';

type Scale = 'celsius' | 'fahrenheit';
type Model = Readonly<Partial<Record<Scale, number>>>;

interface Msg {
  readonly scale: Scale;
  /** Absent while the text is not a number. */
  readonly degrees: number | undefined;
}

const rounded = (degrees: number): number => Number(degrees.toFixed(2));

/** Two fields, each of which follows the other for as long as that holds a number. */
export const temperature = defineProgram<Model, Msg>({
  init: () => [{}],
  update(model, { scale, degrees }) {
    if (degrees === undefined) return [{ ...model, [scale]: undefined }];
    return scale === 'celsius'
      ? [{ celsius: degrees, fahrenheit: rounded(degrees * (9 / 5) + 32) }]
      : [{ celsius: rounded((degrees - 32) * (5 / 9)), fahrenheit: degrees }];
  },
  view: (model) =>
    row({ role: 'main', grow: 1, padding: 'xl', paddingTop: 40, gap: 'l', align: 'start' }, [
      degreesField(model, 'celsius', 'Celsius'),
      row({ paddingTop: 30 }, [text({ color: 'muted' }, '=')]),
      degreesField(model, 'fahrenheit', 'Fahrenheit'),
    ]),
});

function degreesField(model: Model, scale: Scale, label: string): View<Msg> {
  return formField({ id: scale, label, grow: 1 }, (field) =>
    numberField({
      ...field,
      autofocus: scale === 'celsius',
      steppers: false,
      value: model[scale],
      onChange: (degrees) => ({ scale, degrees }),
    }),
  );
}
