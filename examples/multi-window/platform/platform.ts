import {
  type Availability,
  button,
  Cancelled,
  column,
  defineProgram,
  dropZone,
  type Effect,
  type Environment,
  type FileGrant,
  FONTS,
  type HostCapabilitySummary,
  icon,
  onNotificationClick,
  onTrayEvent,
  perform,
  row,
  scroll,
  ServiceError,
  task,
  text,
  type View,
  watchSettings,
} from 'casement';
import { CircleCheck, CircleSlash } from 'lucide';
import { settings } from '../app.ts';
import { GROUPS, type Trial, type TrialGroup } from './trials.ts';

interface Outcome {
  readonly text: string;
  readonly isFailure?: boolean;
}

interface Model {
  readonly summary?: HostCapabilitySummary;
  /** By the title of the group. */
  readonly outcomes: Readonly<Record<string, Outcome>>;
  readonly dropped: readonly FileGrant[];
}

type Msg =
  | { type: 'probed'; summary: HostCapabilitySummary | undefined }
  | { type: 'try'; group: string; trial: Trial }
  | ({ type: 'outcome'; group: string } & Outcome)
  | { type: 'browse' }
  | { type: 'dropped'; files: readonly FileGrant[] };

/** Shows what this machine can do, and tries each service. */
export const platform = defineProgram<Model, Msg>({
  init: (_, env) => [
    { outcomes: {}, dropped: [] },
    perform(env.capabilities(), (result) => ({
      type: 'probed',
      summary: result.status === 'success' ? result.value : undefined,
    })),
  ],
  update(model, message, env) {
    switch (message.type) {
      case 'probed':
        return [{ ...model, summary: message.summary }];
      case 'try':
        return [model, attempt(message.group, message.trial, env)];
      case 'outcome':
        return [{ ...model, outcomes: { ...model.outcomes, [message.group]: message } }];
      case 'browse':
        return [
          model,
          perform(env.dialogs.openFile({ multiple: true }), (result) => ({
            type: 'dropped',
            files: result.status === 'success' ? result.value : [],
          })),
        ];
      case 'dropped':
        return [{ ...model, dropped: message.files }];
    }
  },
  subscriptions: () => [
    onNotificationClick(() => ({ type: 'outcome', group: 'Notifications', text: 'You clicked it.' })),
    onTrayEvent(({ entry }) => ({ type: 'outcome', group: 'Tray', text: entry ? 'You waved.' : 'You clicked it.' })),
    watchSettings(settings, ({ notedAt }) =>
      notedAt === null
        ? undefined
        : { type: 'outcome', group: 'Settings', text: `Noted at ${new Date(notedAt).toLocaleTimeString('en')}.` },
    ),
  ],
  view: ({ summary, outcomes, dropped }) =>
    column({ role: 'main', grow: 1 }, [
      column({ padding: 20, gap: 4, background: 'surface', borderBottom: 'border' }, [
        text({ role: 'heading', font: FONTS.heading }, 'This machine'),
        text(
          { id: 'platform.summary', font: FONTS.caption, color: 'muted' },
          summary?.line.replaceAll(',', ', ') ?? 'Probing…',
        ),
      ]),
      scroll({ grow: 1, background: 'background', content: { paddingX: 20, paddingBottom: 20 } }, [
        ...GROUPS.map((group) =>
          groupRow(group, group.service && summary?.services[group.service], outcomes[group.title]),
        ),
        column({ height: 20 }, []),
        dropZone({
          id: 'platform.drop',
          label: 'Drop files or folders here, or browse',
          description: dropped.length > 0 ? dropped.map(({ name }) => name).join(', ') : undefined,
          onFileDrop: (files) => ({ type: 'dropped', files }),
          onBrowse: { type: 'browse' },
        }),
      ]),
    ]),
});

function attempt(group: string, trial: Trial, env: Environment): Effect<Msg> {
  return task(group, async (context) => {
    const outcome = await trial.attempt(env, context).then(
      (done): Outcome => ({ text: done }),
      (error: unknown): Outcome => {
        if (error instanceof Cancelled) return { text: 'Cancelled.' };
        if (error instanceof ServiceError) return { text: `${error.code}: ${error.message}`, isFailure: true };
        throw error;
      },
    );
    context.send({ type: 'outcome', group, ...outcome });
  });
}

/** The buttons of a service that is unavailable stay enabled, to show how it answers. */
function groupRow(
  { title, trials }: TrialGroup,
  availability: Availability | undefined,
  outcome: Outcome | undefined,
): View<Msg> {
  const reason = availability?.available === false ? availability.reason : undefined;
  return row(
    { key: title, label: title, minHeight: 52, paddingY: 10, gap: 10, align: 'center', borderBottom: 'rule' },
    [
      reason ? icon({ label: 'Unavailable', color: 'muted' }, CircleSlash) : icon({ color: 'accentText' }, CircleCheck),
      text({ font: FONTS.label, width: 100, shrink: 0 }, title),
      text(
        { role: 'status', grow: 1, color: outcome?.isFailure ? 'danger' : 'muted', lines: 3 },
        outcome?.text ?? reason ?? '',
      ),
      ...trials.map((trial) => button({ label: trial.label, onPress: { type: 'try', group: title, trial } })),
    ],
  );
}
