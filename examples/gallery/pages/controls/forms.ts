import { button, checkbox, column, formField, radioGroup, row, slider, text, textField } from 'casement';
import { definePage, section, sections } from '../../page.ts';

const QUALITIES = ['Draft', 'Low', 'Medium', 'High', 'Best'];
const fixed = { width: 280, onChange: () => ({}) };

export const sliderPage = definePage({
  id: 'slider',
  title: 'Slider',
  summary: 'A number within a range. Drag it, or use the arrows, Page Up and Page Down, Home and End.',
  initial: { volume: 40, quality: 2, gain: 1.5 },
  view: ({ volume, quality, gain }) =>
    sections([
      section('Volume', [
        slider({
          id: 'slider.volume',
          label: 'Volume',
          width: 280,
          value: volume,
          valueText: `${volume}%`,
          onChange: (next) => ({ volume: next }),
        }),
        text({ color: 'muted' }, `${volume}%`),
      ]),
      section('With ticks', [
        slider({
          label: 'Quality',
          width: 280,
          max: QUALITIES.length - 1,
          ticks: true,
          value: quality,
          valueText: QUALITIES[quality],
          onChange: (next) => ({ quality: next }),
        }),
        text({ color: 'muted' }, QUALITIES[quality] ?? ''),
      ]),
      section('Disabled', [slider({ ...fixed, label: 'Disabled', disabled: true, value: 60 })]),
      section('Vertical, in tenths', [
        slider({
          label: 'Gain',
          orientation: 'vertical',
          min: -6,
          max: 6,
          step: 0.1,
          value: gain,
          valueText: `${gain} dB`,
          onChange: (next) => ({ gain: next }),
        }),
        text({ color: 'muted' }, `${gain} dB`),
      ]),
    ]),
});

const ROLES = [
  { value: 'viewer', label: 'Viewer' },
  { value: 'editor', label: 'Editor' },
  { value: 'owner', label: 'Owner' },
];

export const formFieldPage = definePage({
  id: 'form-field',
  title: 'Form field',
  summary: 'A label, help and an error around any control.',
  initial: { email: '', role: '', days: 14, agrees: false, isChecked: false },
  states: { errors: { isChecked: true, email: 'ada' } },
  view: ({ email, role, days, agrees, isChecked }) =>
    column({ role: 'form', label: 'Invitation', maxWidth: 492, gap: 20 }, [
      row({ gap: 'm' }, [
        formField(
          {
            id: 'invite.email',
            label: 'Email',
            help: 'The invitation goes to this address.',
            error: isChecked && !email.includes('@') && 'An address needs an @.',
            required: true,
            grow: 1,
          },
          (field) =>
            textField({ ...field, value: email, onChange: (next) => ({ email: next }), onSubmit: { isChecked: true } }),
        ),
        formField({ id: 'invite.team', label: 'Team', disabled: true, grow: 1 }, (field) =>
          textField({ ...field, value: 'Design', onChange: () => ({}) }),
        ),
      ]),
      formField(
        { id: 'invite.role', label: 'Role', required: true, error: isChecked && role === '' && 'Choose a role.' },
        (field) =>
          radioGroup({
            ...field,
            orientation: 'horizontal',
            options: ROLES,
            value: role,
            onChange: (next) => ({ role: next }),
          }),
      ),
      formField({ id: 'invite.days', label: 'Days until it expires', help: `Now ${days}, and at most 30.` }, (field) =>
        slider({ ...field, min: 1, max: 30, value: days, onChange: (next) => ({ days: next }) }),
      ),
      formField(
        {
          id: 'invite.terms',
          label: 'I may share this project',
          hideLabel: true,
          required: true,
          error: isChecked && !agrees && 'Confirm this to go on.',
        },
        (field) => checkbox({ ...field, value: agrees, onChange: (on) => ({ agrees: on }) }),
      ),
      button({
        id: 'invite.check',
        label: 'Check',
        variant: 'primary',
        alignSelf: 'start',
        onPress: { isChecked: true },
      }),
    ]),
});
