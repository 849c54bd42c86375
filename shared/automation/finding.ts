import type { SemanticsNodeId } from '../semantics.ts';

/** What an audit checks. */
export type AuditRule =
  | 'empty-id'
  | 'duplicate-id'
  | 'positional-id'
  | 'unnamed-control'
  | 'out-of-range'
  | 'dangling-relation'
  | 'zero-size'
  | 'keyboard-unreachable'
  | 'low-contrast';

/** Something that makes a window harder to use with a screen reader or a keyboard, or harder to test. */
export interface Finding {
  readonly rule: AuditRule;
  /** The node that is at fault, or else the nearest one around the fault. */
  readonly key: SemanticsNodeId;
  readonly id?: string;
  /** A sentence that says what is wrong and what to do. It has no secrets. */
  readonly message: string;
}
