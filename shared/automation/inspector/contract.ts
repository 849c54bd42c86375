import * as z from 'zod/mini';
import { defineApp } from '../../app.ts';
import { defineChannel, defineStream } from '../../channels.ts';
import type { WindowId } from '../../windows.ts';
import type { WindowState } from '../protocol.ts';
import { INSPECTOR_SCENE, type Inspection, type LoggedMessage, type Picked } from './protocol.ts';
import type { Step } from './steps.ts';

/** Something that happened in one of the app's windows. */
export interface InWindow<Value> {
  readonly window: WindowId;
  readonly value: Value;
}

/** One of the app's windows. */
export type ListedWindow = Pick<WindowState, 'id' | 'scene' | 'title' | 'page'>;

/** The page's number is there to start a stream again when the page does. */
const page = { window: z.int(), page: z.optional(z.int()) };

const channels = {
  windows: defineStream({ input: z.undefined(), item: z.custom<readonly ListedWindow[]>() }),
  /** The window in which the user pressed the shortcut, each time that they do. */
  summons: defineStream({ input: z.undefined(), item: z.int() }),
  inspect: defineStream({ input: z.object(page), item: z.custom<Inspection>() }),
  highlight: defineStream({ input: z.object({ ...page, key: z.string() }), item: z.never() }),
  log: defineStream({ input: z.undefined(), item: z.custom<InWindow<readonly LoggedMessage[]>>() }),
  record: defineStream({ input: z.undefined(), item: z.custom<InWindow<Step>>() }),
  pick: defineStream({ input: z.undefined(), item: z.custom<InWindow<Picked>>() }),
  /** Asks where to save a test, and gives the file's name. */
  save: defineChannel({
    input: z.object({ name: z.string(), source: z.string() }),
    output: z.string(),
    timeout: Infinity,
  }),
};

/** The inspector is an app of its own, on a second window host that the inspected app knows nothing of. */
export const inspectorApp = defineApp({
  scenes: {
    [INSPECTOR_SCENE]: {
      title: 'Inspector',
      width: 920,
      height: 580,
      minWidth: 800,
      minHeight: 360,
      services: ['clipboard'],
      channels: ['windows', 'summons', 'inspect', 'highlight', 'log', 'record', 'pick', 'save'],
      key: () => 'only',
    },
  },
  primary: INSPECTOR_SCENE,
  channels,
});
