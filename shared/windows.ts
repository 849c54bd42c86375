import * as z from 'zod/mini';
import type { Failure } from './errors.ts';
import type { SurfaceMetrics } from './geometry.ts';

/** Names a window for as long as the app runs. Never reused. */
export type WindowId = number;

/** What the host knows about an open window. Its size is that of the content. */
export interface WindowRecord extends SurfaceMetrics {
  readonly id: WindowId;
  readonly scene: string;
  readonly title: string;
  readonly parent: WindowId | undefined;
  /** At most one window has the focus. */
  readonly focused: boolean;
  /** Exactly one open window is the primary one. */
  readonly primary: boolean;
  /** A window is `hidden` until it has drawn its first frame. */
  readonly visibility: 'hidden' | 'visible' | 'minimized';
}

/** What happened to a window: it opened, it closed, or the field of that name changed. */
export type WindowChange = 'opened' | 'closed' | 'title' | 'focused' | 'primary' | 'visibility' | 'size' | 'scale';

export const MAX_TITLE_LENGTH = 1024;

const windowId = z.int();
const extent = /* @__PURE__ */ z.number().check(z.minimum(1), z.maximum(16_384));
const size = z.object({ width: extent, height: extent });

export const windowRequest = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('open'),
    scene: /* @__PURE__ */ z.string().check(z.maxLength(256)),
    payload: z.optional(z.unknown()),
    title: z.optional(/* @__PURE__ */ z.string().check(z.maxLength(MAX_TITLE_LENGTH))),
    size: z.optional(size),
    parent: z.optional(windowId),
  }),
  z.object({ type: z.literal('resize'), window: windowId, size }),
  z.object({ type: z.enum(['focus', 'close', 'minimize', 'show', 'set-primary']), window: windowId }),
]);

export type WindowRequest = z.infer<typeof windowRequest>;
export type OpenRequest = Extract<WindowRequest, { type: 'open' }>;

/** How a request ended. Opening a scene whose key already has a window is `updated`: that window gets the focus. */
export type WindowCompletion = { readonly request: number; readonly action: WindowRequest['type'] } & WindowOutcome;

export type WindowOutcome =
  | { readonly status: 'opened' | 'updated'; readonly window: WindowId }
  | { readonly status: 'rejected'; readonly reason: Failure };

export const placement = z.object({
  /** The window's frame on the desktop, when it is neither maximised nor full-screen. */
  bounds: z.object({ x: z.number(), y: z.number(), width: extent, height: extent }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
});

/** Where a window is on the desktop. */
export type Placement = z.infer<typeof placement>;
