import * as z from 'zod/mini';
import type { HostCapabilitySummary } from './capabilities.ts';
import { HOST_EVENT_TYPES } from './events.ts';
import type { Size } from './geometry.ts';
import type { Platform } from './input.ts';
import { LIMITS } from './limits.ts';
import { CLIPBOARD_METHODS } from './methods/clipboard.ts';
import { DESKTOP_METHODS } from './methods/desktop.ts';
import { FILE_METHODS } from './methods/files.ts';
import { MENU_METHODS } from './methods/menus.ts';
import { answers, line, type Method, nothing } from './methods/method.ts';
import { PREFERENCE_METHODS } from './methods/preferences.ts';
import { WEB_VIEW_METHODS } from './methods/web-views.ts';
import { patch } from './patch.ts';
import type { Checkpoint } from './saved-window.ts';
import type { SettingValues } from './settings.ts';
import type { Appearance } from './theme.ts';
import { type WindowCompletion, type WindowId, windowRequest } from './windows.ts';

/** What a page needs before its first frame. */
export interface WindowBoot {
  readonly window: WindowId;
  readonly scene: string;
  readonly title: string;
  /** Of the content, in the page's own pixels, which the zoom enlarges. A window that is still hidden may not have told its page. */
  readonly size: Size;
  readonly payload: unknown;
  /** Where the semantic tree's generations start, which is past those of any earlier page of the window. */
  readonly generation: number;
  /** If there is one, the program starts from it and not from the payload. */
  readonly checkpoint: Checkpoint | undefined;
  /** The page is to show the error screen instead of its program. */
  readonly isCrashLooping: boolean;
  readonly platform: Platform;
  readonly hostKeepsZoom?: boolean;
  readonly appearance: Appearance;
  /** Absent unless the scene lists the service. */
  readonly settings?: SettingValues;
}

/** Every call that a page can make, as `service.method`. Types, validation and capabilities all come from here. */
export const METHODS = {
  'page.boot': answers<WindowBoot>()(nothing),
  'page.presented': answers<void>()(nothing),
  'page.setTitle': answers<void>()(line),
  'page.setPayload': answers<void>()(z.object({ scene: line, payload: z.unknown() })),
  'page.log': answers<void>()(z.string().check(z.maxLength(16_384))),
  /** A password that the page's next calls hold. */
  'page.keepFromLog': answers<void>()(z.string().check(z.maxLength(LIMITS.secretLength))),
  /** A stream of HostEvents. */
  'page.listen': answers<never>()(z.enum(HOST_EVENT_TYPES)),
  'page.checkpoint': answers<void>()(z.object({ version: z.int(), patches: z.array(patch) })),
  /** Answers with the payload to start from instead. If the host has none, it closes the window. */
  'page.refuseCheckpoint': answers<{ readonly value: unknown } | undefined>()(
    z.object({ isNewer: z.boolean(), cause: line }),
  ),
  'page.capabilities': answers<HostCapabilitySummary>()(nothing),
  /** The bytes of a file that was built into the app, by its URL. */
  'page.readAsset': answers<Uint8Array>()(line),
  'page.restart': answers<void>()(nothing),
  ...MENU_METHODS,
  /** Answers only if a window refuses, with `false`. */
  'windows.quit': answers<boolean>()(nothing),
  'windows.request': answers<WindowCompletion & { status: 'opened' | 'updated' }>()(windowRequest),
  'theme.get': answers<Appearance>()(nothing),
  'stores.dispatch': answers<void>()(z.object({ store: line, action: z.unknown(), answers: z.optional(z.int()) })),
  /** A stream of the store's states, each as `{ state, cause }`. An action sent on hearing one `answers` its cause. */
  'stores.watch': answers<never>()(line),
  ...FILE_METHODS,
  ...CLIPBOARD_METHODS,
  ...PREFERENCE_METHODS,
  ...DESKTOP_METHODS,
  ...WEB_VIEW_METHODS,
};

export type MethodName = keyof typeof METHODS;
export type MethodInput<Name extends MethodName> = z.infer<(typeof METHODS)[Name]['input']>;
export type MethodOutput<Name extends MethodName> =
  (typeof METHODS)[Name] extends Method<unknown, infer Output> ? Output : never;

type ServiceOf<Name> = Name extends `${infer Service}.${string}` ? Service : never;

/** Services that every scene has. */
export const BASE_SERVICES = ['page', 'windows', 'theme'] as const;

/** A service that a scene must list to use. */
export type ServiceName = Exclude<ServiceOf<MethodName>, (typeof BASE_SERVICES)[number]>;

export function serviceOf(method: string): string {
  return method.slice(0, method.indexOf('.'));
}

/** Every service of the contract. */
export const SERVICE_NAMES = [...new Set(Object.keys(METHODS).map(serviceOf))] as readonly ServiceName[];
