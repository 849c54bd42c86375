import type { SemanticsNodeId } from '../semantics.ts';

/** Something that makes a window harder to use with a screen reader or a keyboard, or harder to test. */
export interface Finding {
  readonly rule: 'duplicate-id';
  readonly key: SemanticsNodeId;
  readonly id?: string;
  /** A sentence that says what is wrong and what to do. It has no secrets. */
  readonly message: string;
}
