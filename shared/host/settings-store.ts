import * as z from 'zod/mini';
import { messageOf, ServiceError } from '../errors.ts';
import { diff } from '../patch.ts';
import type { Settings, SettingValues } from '../settings.ts';
import { validate } from '../validate.ts';

/** What is stored: the version of the app's settings, and the values that differ from the defaults. */
export const savedSettings = z.object({
  version: z.int().check(z.minimum(1)),
  values: z.record(z.string(), z.unknown()),
});
export type SavedSettings = z.infer<typeof savedSettings>;

/** Where one set of settings is kept between launches. */
export interface SettingsFile {
  /** Called before anything else, and again only for a reload. */
  read(): SavedSettings | undefined;
  /** Rejects, with a cause that names no path, if the settings are not on the disk afterwards. */
  write(saved: SavedSettings): Promise<void>;
  /** Keeps the content where a person can find it, and no launch will. */
  setAside(): void;
}

/** Every change sends all the values to each watcher, and writes them all. */
const MAX_STORED_LENGTH = 1024 * 1024;

const json = z.lazy(() => z.json());

interface State {
  /** Includes values that this app cannot use, so that saving another does not lose them. */
  readonly stored: SettingValues;
  readonly values: SettingValues;
}

/** The values of one set of settings. It reads its file on first use. */
export class SettingsStore {
  readonly #settings: Settings;
  readonly #file: SettingsFile;
  readonly #log: (line: string) => void;
  readonly #watchers = new Set<() => void>();
  #loaded: State | undefined;
  #isNewer = false;

  constructor(settings: Settings, file: SettingsFile, log: (line: string) => void) {
    this.#settings = settings;
    this.#file = file;
    this.#log = log;
  }

  get values(): SettingValues {
    return this.#state.values;
  }

  get #state(): State {
    return (this.#loaded ??= this.#load());
  }

  /** Applies all the changes at once or, if one is not valid, none. Resolves once they are saved. */
  async set(changes: SettingValues): Promise<void> {
    const entries = Object.entries(changes).map(([name, value]) => {
      const subject = `Setting "${name}"`;
      const valid = validate(this.#schemaOf(name), value, 'invalid', subject);
      if (!z.safeParse(json, valid).success) throw new ServiceError('invalid', `${subject} is not JSON.`);
      return [name, valid] as const;
    });
    const { defaults } = this.#settings;
    const changed = entries.filter(([name, value]) => !isSame(value, defaults[name]));
    await this.#commit({
      stored: { ...without(this.#state.stored, Object.keys(changes)), ...Object.fromEntries(changed) },
      values: { ...this.values, ...Object.fromEntries(entries) },
    });
  }

  /** Returns some settings, or all, to their defaults. */
  reset(names: readonly string[] = Object.keys(this.#settings.fields)): Promise<void> {
    return this.set(Object.fromEntries(names.map((name) => [name, this.#settings.defaults[name]])));
  }

  /** Takes over what another instance of the app has stored. */
  reload(): void {
    const { values } = this;
    this.#isNewer = false;
    const loaded = this.#load();
    this.#loaded = isSame(loaded.values, values) ? { ...loaded, values } : loaded;
    for (const watcher of this.#watchers) watcher();
  }

  /** Calls back with the values now and after each change, until the returned function is called. */
  watch(changed: (values: SettingValues) => void): () => void {
    let heard: SettingValues | undefined;
    // A watcher may itself change a setting, and those after it must not then hear the older values last.
    const watcher = (): void => (heard === this.values ? undefined : changed((heard = this.values)));
    this.#watchers.add(watcher);
    watcher();
    return () => void this.#watchers.delete(watcher);
  }

  async #commit({ stored, values }: State): Promise<void> {
    if (JSON.stringify(stored).length > MAX_STORED_LENGTH)
      throw new ServiceError('too-large', `Settings may hold ${MAX_STORED_LENGTH} characters of JSON in all.`);
    this.#loaded = { stored, values: isSame(values, this.values) ? this.values : values };
    // The write starts first, so that a watcher's own change is written after it.
    const saving = this.#isNewer
      ? Promise.reject(new Error('a newer version of the app wrote the settings.'))
      : this.#file.write({ version: this.#settings.version, values: stored });
    for (const watcher of this.#watchers) watcher();
    await saving.catch((error: unknown) => {
      throw new ServiceError('not-saved', `The change lasts only until the app quits: ${messageOf(error)}`);
    });
  }

  #schemaOf(name: string): Settings['fields'][string] {
    const { fields } = this.#settings;
    const schema = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!schema) throw new ServiceError('not-found', `The app has no setting "${name}".`);
    return schema;
  }

  #load(): State {
    const { fields, defaults } = this.#settings;
    const stored = this.#migrate(this.#file.read());
    const values = { ...defaults };
    for (const [name, schema] of Object.entries(fields)) {
      if (!Object.hasOwn(stored, name)) continue;
      const parsed = z.safeParse(schema, stored[name]);
      if (parsed.success) values[name] = parsed.data;
      else this.#log(`The stored setting "${name}" is not valid, so its default is used.`);
    }
    return { stored, values };
  }

  #migrate(saved: SavedSettings | undefined): SettingValues {
    if (!saved) return {};
    const { version, migrations } = this.#settings;
    if (saved.version > version) {
      this.#isNewer = true;
      this.#log(`The stored settings are left as they are: their version, ${saved.version}, is newer than this app's.`);
      return {};
    }
    try {
      let { values } = saved;
      for (let from = saved.version; from < version; from++)
        values = validate(savedSettings.shape.values, migrations?.[from]?.(values), 'invalid', 'Its result');
      return values;
    } catch (error) {
      this.#log(`The stored settings are set aside, because a migration failed: ${messageOf(error)}`);
      this.#file.setAside();
      return {};
    }
  }
}

function isSame(a: unknown, b: unknown): boolean {
  return diff(a, b).length === 0;
}

function without(values: SettingValues, names: readonly string[]): SettingValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}
