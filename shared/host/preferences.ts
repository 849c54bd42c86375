import * as z from 'zod/mini';
import type { App, Scene } from '../app.ts';
import { messageOf } from '../errors.ts';
import type { Settings, SettingValues } from '../settings.ts';
import { type Appearance, THEME_PREFERENCES, type ThemePreference } from '../theme.ts';
import { ZOOM_FACTORS, zoomAfter, type ZoomStep } from '../zoom.ts';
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

const ZOOM: Settings = { version: 1, fields: { factor: z.literal(ZOOM_FACTORS) }, defaults: { factor: 1 } };

type Platform = Pick<HostPlatform<PlatformWindow>, 'appearance' | 'settingsFile' | 'log'>;

/** What the user has chosen: the app's settings, the theme and the zoom. */
export class Preferences {
  readonly settings: SettingsStore;
  readonly #theme: SettingsStore;
  readonly #zoom: SettingsStore;
  readonly #platform: Platform;
  readonly #events: EventHub;
  #published: string | undefined;

  constructor(app: App, platform: Platform, events: EventHub) {
    const log = (line: string): void => platform.log(line);
    this.settings = new SettingsStore(app.settings ?? NO_SETTINGS, platform.settingsFile('settings'), log);
    this.#theme = new SettingsStore(THEME, platform.settingsFile('theme'), log);
    this.#zoom = new SettingsStore(ZOOM, platform.settingsFile('zoom'), log);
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

  /** How many of the desktop's pixels make one of a page's, in every window. */
  get zoom(): number {
    // The store has checked it against ZOOM.
    return this.#zoom.values.factor as number;
  }

  /** Calls back with the zoom now, and with each later one. */
  watchZoom(changed: (factor: number) => void): () => void {
    return this.#zoom.watch(() => changed(this.zoom));
  }

  /** A zoom that cannot be saved still takes effect, and is not worth an error panel. */
  #stepZoom(step: ZoomStep): void {
    this.#zoom
      .set({ factor: zoomAfter(this.zoom, step) })
      .catch((error: unknown) => this.#platform.log(`The zoom was not saved. ${messageOf(error)}`));
  }

  /** Takes over the settings and the theme that another instance of the app has stored, such as another tab. */
  reload(): void {
    this.settings.reload();
    this.#theme.reload();
    this.publishAppearance();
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
      'page.zoom': (step) => this.#stepZoom(step),
      'theme.set': (preference) => this.setTheme(preference),
      'settings.set': (changes) => this.settings.set(changes),
      'settings.reset': (names) => this.settings.reset(names),
      'settings.watch': (_, caller) => streamTo(caller, (emit) => this.settings.watch(emit)),
    };
  }
}
