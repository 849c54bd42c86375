import * as z from 'zod/mini';
import type { App, Scene } from '../app.ts';
import type { Settings, SettingValues } from '../settings.ts';
import { type Appearance, THEME_PREFERENCES, type ThemePreference } from '../theme.ts';
import type { EventHub } from './event-hub.ts';
import { type ServiceHandlers, streamTo } from './host-service-bridge.ts';
import type { HostPlatform, PlatformWindow } from './platform.ts';
import { SettingsStore } from './settings-store.ts';

const NO_SETTINGS: Settings = { version: 1, fields: {}, defaults: {} };

const THEME: Settings = {
  version: 1,
  fields: { preference: z.enum(THEME_PREFERENCES) },
  defaults: { preference: 'system' },
};

type Platform = Pick<HostPlatform<PlatformWindow>, 'appearance' | 'settingsFile' | 'log'>;

/** What the user has chosen: the app's settings, and the theme. */
export class Preferences {
  readonly settings: SettingsStore;
  readonly #theme: SettingsStore;
  readonly #platform: Platform;
  readonly #events: EventHub;
  #published: string | undefined;

  constructor(app: App, platform: Platform, events: EventHub) {
    const log = (line: string): void => platform.log(line);
    this.settings = new SettingsStore(app.settings ?? NO_SETTINGS, platform.settingsFile('settings'), log);
    this.#theme = new SettingsStore(THEME, platform.settingsFile('theme'), log);
    this.#platform = platform;
    this.#events = events;
  }

  get appearance(): Appearance {
    const system = this.#platform.appearance();
    const preference = this.#preference;
    return { ...system, scheme: preference === 'system' ? system.scheme : preference, preference };
  }

  get #preference(): ThemePreference {
    // The store has checked it against THEME.
    return this.#theme.values.preference as ThemePreference;
  }

  /** Calls back with the preference now, and with each later one before any window hears of it. */
  watchTheme(changed: (preference: ThemePreference) => void): () => void {
    return this.#theme.watch(() => changed(this.#preference));
  }

  /** Takes effect at once, and resolves once it is saved. */
  setTheme(preference: ThemePreference): Promise<void> {
    const saving = this.#theme.set({ preference });
    this.publishAppearance();
    return saving;
  }

  /** Tells the listeners, unless nothing has changed since they were last told. */
  publishAppearance(): void {
    const { appearance } = this;
    const key = JSON.stringify(appearance);
    if (key === this.#published) return;
    this.#published = key;
    this.#events.publish({ type: 'appearance', appearance });
  }

  /** The settings that a window of this scene starts with, if it may read them. */
  settingsFor(scene: Scene): SettingValues | undefined {
    return scene.services?.includes('settings') ? this.settings.values : undefined;
  }

  get services(): ServiceHandlers {
    return {
      'theme.set': (preference) => this.setTheme(preference),
      'settings.set': (changes) => this.settings.set(changes),
      'settings.reset': (names) => this.settings.reset(names),
      'settings.watch': (_, caller) => streamTo(caller, (emit) => this.settings.watch(emit)),
    };
  }
}
