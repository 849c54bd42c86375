import { column, defineProgram, FONTS, progress, text, watchStore } from 'casement';
import { app } from './app.ts';
import { STEPS } from './steps.ts';

type Msg = { type: 'changed'; done: readonly string[] };

export const summary = defineProgram<readonly string[], Msg>({
  init: () => [[]],
  update: (_, message) => [message.done],
  subscriptions: () => [watchStore(app.stores.done, (done) => ({ type: 'changed', done }))],
  view(done) {
    const share = done.length / STEPS.length;
    const next = STEPS.find(({ id }) => !done.includes(id));
    return column({ role: 'main', grow: 1, padding: 'xl', gap: 'l', align: 'center', justify: 'center' }, [
      text({ id: 'count', role: 'status', font: FONTS.title }, `${done.length} of ${STEPS.length} done`),
      progress({ label: 'Steps done', width: '100%', value: share, tone: next ? undefined : 'success' }),
      text({ id: 'next', color: 'muted' }, next ? `Next: ${next.label}` : 'Now make it your own.'),
    ]);
  },
});
