import { button, clamp, column, defineProgram, every, FONTS, progress, row, slider, text } from 'casement';

/** All are in milliseconds. */
interface Model {
  readonly elapsed: number;
  readonly duration: number;
  /** The time up to which `elapsed` has been counted. */
  readonly countedTo: number;
}

type Msg = { type: 'tick' | 'reset' } | { type: 'duration'; seconds: number };

const ELAPSED_FONT = { ...FONTS.title, size: 32, lineHeight: 40, tabular: true };

const secondsOf = (milliseconds: number): string => `${(Math.floor(milliseconds / 100) / 10).toFixed(1)} s`;

/** Counts up to a duration that can be changed meanwhile. */
export const timer = defineProgram<Model, Msg>({
  init: (_, env) => [{ elapsed: 0, duration: 15_000, countedTo: env.now() }],

  // A timer that has run out costs nothing until it has time left again.
  subscriptions: ({ elapsed, duration }) => (elapsed < duration ? [every('tick', 50, () => ({ type: 'tick' }))] : []),

  update(before, msg, env) {
    const model = counted(before, env.now());
    switch (msg.type) {
      case 'tick':
        return [model];
      case 'reset':
        return [{ ...model, elapsed: 0 }];
      case 'duration':
        return [{ ...model, duration: Math.round(msg.seconds * 1000) }];
    }
  },

  view: ({ elapsed, duration }) =>
    column({ role: 'main', grow: 1, padding: 'xl', gap: 'l', justify: 'between' }, [
      column({ gap: 's' }, [
        text({ id: 'elapsed', font: ELAPSED_FONT }, secondsOf(elapsed)),
        progress({
          id: 'gauge',
          label: 'Elapsed time',
          value: elapsed < duration ? elapsed / duration : 1,
          tone: elapsed < duration ? undefined : 'success',
        }),
      ]),
      column({ gap: 'xs' }, [
        row({ justify: 'between' }, [
          text({ font: FONTS.label }, 'Duration'),
          text({ color: 'muted', font: { ...FONTS.body, tabular: true } }, secondsOf(duration)),
        ]),
        slider({
          id: 'duration',
          label: 'Duration',
          min: 0,
          max: 30,
          step: 0.1,
          value: duration / 1000,
          valueText: secondsOf(duration),
          onChange: (seconds) => ({ type: 'duration', seconds }),
        }),
      ]),
      button({ id: 'reset', label: 'Reset', onPress: { type: 'reset' } }),
    ]),
});

/** Goes by the clock, since ticks can come late. */
function counted({ elapsed, duration, countedTo }: Model, now: number): Model {
  return { elapsed: elapsed + clamp(now - countedTo, 0, Math.max(0, duration - elapsed)), duration, countedTo: now };
}
