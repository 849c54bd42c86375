import * as z from 'zod/mini';
import type { Failure } from './errors.ts';

/** Names a window for as long as the app runs. Never reused. */
export type WindowId = number;

/** What the host knows about an open window. */
export interface WindowRecord {
  readonly id: WindowId;
  readonly scene: string;
  readonly title: string;
  readonly focused: boolean;
}

const windowId = z.int();

export const windowRequest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open'), scene: z.string().check(z.maxLength(256)), payload: z.optional(z.unknown()) }),
  z.object({ type: z.literal('focus'), window: windowId }),
  z.object({ type: z.literal('close'), window: windowId }),
]);

export type WindowRequest = z.infer<typeof windowRequest>;

/** How a request ended. Opening a scene whose key already has a window is `updated`: that window gets the focus. */
export type WindowCompletion = { readonly request: number } & WindowOutcome;

export type WindowOutcome =
  | { readonly status: 'opened' | 'updated'; readonly window: WindowId }
  | { readonly status: 'rejected'; readonly reason: Failure };
