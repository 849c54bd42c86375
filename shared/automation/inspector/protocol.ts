import type { SemanticsNodeId } from '../../semantics.ts';
import type { Finding } from '../finding.ts';
import type { NodeSnapshot } from '../snapshot.ts';
import type { Step } from './steps.ts';

/** The scene of the inspector's own window. */
export const INSPECTOR_SCENE = 'casement:inspector';

/** The lane of a page's port that the inspector's calls take. */
export const INSPECTOR_LANE = 'inspector';

/** What a window shows now. */
export interface Inspection {
  readonly root: NodeSnapshot;
  readonly findings: readonly Finding[];
}

/** A message that a program got, or a note on those that came too fast to list. */
export interface LoggedMessage {
  readonly time: number;
  /** Its `type`, or what kind of value it is. */
  readonly title: string;
  /** Its content, of a bounded length. */
  readonly text: string;
}

/** The end of picking. Without a key, it was cancelled. */
export interface Picked {
  readonly key?: SemanticsNodeId;
}

/** What each of a page's streams reports. None of it holds a password or another secret. */
export interface PageStreams {
  inspect: Inspection;
  log: readonly LoggedMessage[];
  record: Step;
  pick: Picked;
}

/** The streams that a page runs for the inspector. `highlight` reports nothing, and marks a node until it is cancelled. */
export type InspectedMethods = { [Name in keyof PageStreams]: (input: undefined) => never } & {
  highlight(key: SemanticsNodeId): never;
};
