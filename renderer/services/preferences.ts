import type { WindowBoot } from '../../shared/services.ts';
import { ServiceError } from '../../shared/errors.ts';
import type { Settings, SettingValues } from '../../shared/settings.ts';
import type { Appearance, ThemePreference } from '../../shared/theme.ts';
import { hostTask, type ServiceTask } from '../runtime/service-task.ts';
import { type Subscription, subscription } from '../runtime/subscription.ts';

/** The theme, settings and secrets. */
export interface PreferenceServices {
  readonly theme: {
    get(): ServiceTask<Appearance>;
    /** Overrides the system's light or dark, or follows it again, in every window and in later launches. */
    set(preference: ThemePreference): ServiceTask<void>;
  };
  readonly settings: {
    /** The values as the window opened, for `init`. `watchSettings` brings the later ones. */
    initial<Values>(settings: Settings<Values>): Readonly<Values>;
    /** Takes effect at once, and succeeds once it is saved. */
    set<Values>(settings: Settings<Values>, changes: Partial<NoInfer<Values>>): ServiceTask<void>;
    /** Returns some settings, or all, to their defaults. */
    reset<Values>(settings: Settings<Values>, names?: readonly (keyof NoInfer<Values> & string)[]): ServiceTask<void>;
  };
  /** Each call can fail as `locked` or as `unavailable`. */
  readonly secrets: {
    /** Succeeds with `undefined` if there is no such secret. */
    get(name: string): ServiceTask<string | undefined>;
    set(name: string, secret: string): ServiceTask<void>;
    /** Succeeds with whether there was such a secret. */
    delete(name: string): ServiceTask<boolean>;
  };
}

export function preferenceServices(boot: WindowBoot): PreferenceServices {
  return {
    theme: { get: () => hostTask('theme.get', undefined), set: (preference) => hostTask('theme.set', preference) },
    settings: {
      initial({ defaults }) {
        if (boot.settings) return { ...defaults, ...boot.settings };
        throw new ServiceError(
          'denied',
          `Scene "${boot.scene}" may not use "settings". Add it to the scene's services.`,
        );
      },
      set: (_, changes) => hostTask('settings.set', changes),
      reset: (_, names) => hostTask('settings.reset', names),
    },
    secrets: {
      get: (name) => hostTask('secrets.get', name),
      set: (name, secret) => hostTask('secrets.set', { name, secret }),
      delete: (name) => hostTask('secrets.delete', name),
    },
  };
}

/** Sends a message with the current settings, and again after each change. */
export function watchSettings<Values, const Msg>(
  { defaults }: Settings<Values>,
  toMessage: (values: Readonly<Values>) => Msg | undefined,
): Subscription<Msg> {
  return subscription<SettingValues, Msg>(
    'host:settings',
    (emit, { stream }) => stream(hostTask('settings.watch', undefined), emit),
    (values) => toMessage({ ...defaults, ...values }),
  );
}
