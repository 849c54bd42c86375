import { button, column, dateField, defineProgram, dialog, formField, select, type View } from 'casement';

type Leg = 'start' | 'back';

/** A date is `YYYY-MM-DD`, and absent while its text is not one. */
interface Model extends Readonly<Record<Leg, string | undefined>> {
  readonly kind: 'one-way' | 'return';
  readonly confirmation?: string;
}

type Msg =
  | { type: 'kind'; kind: Model['kind'] }
  | { type: 'date'; leg: Leg; date: string | undefined }
  | { type: 'book' | 'dismiss' };

const KINDS = [
  { value: 'one-way', label: 'One-way flight' },
  { value: 'return', label: 'Return flight' },
] as const;

const LONG_DATE = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeZone: 'UTC' });

/** Books a flight once its dates are well formed and in order. */
export const flights = defineProgram<Model, Msg>({
  init(_, env) {
    const now = new Date(env.now());
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    return [{ kind: 'one-way', start: today, back: today }];
  },

  update(model, msg) {
    switch (msg.type) {
      case 'kind':
        return [{ ...model, kind: msg.kind }];
      case 'date':
        return [{ ...model, [msg.leg]: msg.date }];
      case 'book':
        return [{ ...model, confirmation: confirmationOf(model) }];
      case 'dismiss':
        return [{ ...model, confirmation: undefined }];
    }
  },

  view: (model) =>
    column({ role: 'main', grow: 1, padding: 'xl', gap: 'l', justify: 'between' }, [
      column({ gap: 'l' }, [
        formField({ id: 'kind', label: 'Trip' }, (field) =>
          select({ ...field, options: KINDS, value: model.kind, onChange: (kind) => ({ type: 'kind', kind }) }),
        ),
        legField(model, 'start', 'Departure'),
        legField(model, 'back', 'Return'),
      ]),
      button({
        id: 'book',
        label: 'Book',
        variant: 'primary',
        disabled: confirmationOf(model) === undefined,
        onPress: { type: 'book' },
      }),
      model.confirmation !== undefined &&
        dialog(
          {
            id: 'booked',
            title: 'Flight booked',
            description: model.confirmation,
            onDismiss: { type: 'dismiss' },
            actions: [button({ id: 'booked.ok', label: 'OK', variant: 'primary', onPress: { type: 'dismiss' } })],
          },
          [],
        ),
    ]),
});

function legField(model: Model, leg: Leg, label: string): View<Msg> {
  const disabled = leg === 'back' && model.kind === 'one-way';
  return formField({ id: leg, label, disabled, error: !disabled && problemWith(model, leg) }, (field) =>
    dateField({ ...field, value: model[leg], onChange: (date) => ({ type: 'date', leg, date }) }),
  );
}

function problemWith(model: Model, leg: Leg): string | undefined {
  const date = model[leg];
  if (date === undefined) return 'Enter a date as month/day/year.';
  return model.start !== undefined && date < model.start ? 'The return is before the departure.' : undefined;
}

/** What booking would say, if the flight can be booked. */
function confirmationOf({ kind, start, back }: Model): string | undefined {
  if (start === undefined) return undefined;
  const booked = `You have booked a ${kind} flight on ${LONG_DATE.format(new Date(start))}`;
  if (kind === 'one-way') return `${booked}.`;
  if (back === undefined || back < start) return undefined;
  return `${booked}, coming back on ${LONG_DATE.format(new Date(back))}.`;
}
