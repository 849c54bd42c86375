import { type Schema, validate } from './validate.ts';

/** Settings by name, before their types are known. */
export type SettingValues = Readonly<Record<string, unknown>>;

/** An app's settings, as `defineSettings` returns them. */
export interface Settings<Values = SettingValues> {
  /** Counts from 1. Raise it, and add a migration, when a stored value would no longer fit. */
  readonly version: number;
  /** A schema for each setting. Values must be JSON: use `null` for "none". */
  readonly fields: { readonly [Name in keyof Values]: Schema<Values[Name]> };
  readonly defaults: Readonly<NoInfer<Values>>;
  /** `migrations[n]` turns what version `n` stored into what `n + 1` would. It sees only what the user changed. */
  readonly migrations?: Readonly<Record<number, (stored: SettingValues) => SettingValues>>;
}

/** The values of some settings: `SettingsOf<typeof settings>`. */
export type SettingsOf<S extends { readonly defaults: unknown }> = S['defaults'];

/** Declares an app's settings, for `defineApp`. Throws if a default does not fit its schema or a migration is missing. */
export function defineSettings<Values>(settings: Settings<Values>): Settings<Values> {
  const { version, fields, defaults, migrations } = settings;
  if (!Number.isInteger(version) || version < 1) throw new Error('The version of settings is a whole number from 1.');
  for (let from = 1; from < version; from++)
    if (!migrations?.[from]) throw new Error(`Settings of version ${version} need a migration from version ${from}.`);
  for (const name in fields) validate(fields[name], defaults[name], 'invalid', `The default of setting "${name}"`);
  return settings;
}
