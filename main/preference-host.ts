import type { Preferences } from '../shared/host/preferences.ts';
import { PREFERENCE_METHODS } from '../shared/methods/preferences.ts';
import type { Settings } from '../shared/settings.ts';
import type { ThemePreference } from '../shared/theme.ts';
import { validate } from '../shared/validate.ts';
import { appKeychain } from './services/secrets.ts';

/** The theme, settings and secrets, for an app's main code. A failure rejects with a ServiceError. */
export interface PreferenceHost {
  readonly theme: { set(preference: ThemePreference): Promise<void> };
  readonly settings: {
    get<Values>(settings: Settings<Values>): Readonly<Values>;
    set<Values>(settings: Settings<Values>, changes: Partial<NoInfer<Values>>): Promise<void>;
    reset<Values>(settings: Settings<Values>, names?: readonly (keyof NoInfer<Values> & string)[]): Promise<void>;
    watch<Values>(settings: Settings<Values>, changed: (values: Readonly<Values>) => void): () => void;
  };
  readonly secrets: {
    get(name: string): Promise<string | undefined>;
    set(name: string, secret: string): Promise<void>;
    delete(name: string): Promise<boolean>;
  };
}

type Guard = <Value>(listener: (value: Value) => unknown) => (value: Value) => void;

export function preferenceHost(preferences: Preferences, ready: Promise<void>, guarded: Guard): PreferenceHost {
  const store = preferences.settings;
  const checked = (name: string): string =>
    validate(PREFERENCE_METHODS['secrets.get'].input, name, 'invalid', "The secret's name");
  return {
    theme: { set: (preference) => ready.then(() => preferences.setTheme(preference)) },
    settings: {
      get: ({ defaults }) => ({ ...defaults, ...store.values }),
      set: (_, changes) => store.set(changes),
      reset: (_, names) => store.reset(names),
      watch: ({ defaults }, changed) => store.watch(guarded((values) => changed({ ...defaults, ...values }))),
    },
    secrets: {
      get: async (name) => appKeychain().get(checked(name)),
      async set(name, secret) {
        validate(PREFERENCE_METHODS['secrets.set'].input, { name, secret }, 'invalid', 'The secret');
        await appKeychain().set(name, secret);
      },
      delete: async (name) => appKeychain().delete(checked(name)),
    },
  };
}
