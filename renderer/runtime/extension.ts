import type { Point } from '../../shared/geometry.ts';
import type { Port } from '../../shared/protocol.ts';
import type { SemanticNode, SemanticsAction, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import type { InputEvent } from '../../shared/input.ts';
import type { AnyPrograms } from './choose-program.ts';
import type { HostRuntimeDriver } from './host-runtime-driver.ts';

/** Told of what happens in a window while diagnostics are armed. */
export interface RuntimeObserver {
  /** It does not arm them, and so hears of no messages and no tasks. */
  readonly isPassive?: boolean;
  committed?(commit: SemanticsCommit): void;
  /** A frame has been presented. */
  presented?(): void;
  /** The program is about to get a message. */
  received?(message: unknown): void;
  /** Input is about to be handled. */
  input?(event: InputEvent): void;
  /** A semantic action is about to be carried out. */
  acting?(node: SemanticNode, action: SemanticsAction): void;
  /** A command that was chosen from a menu is about to run. */
  invoking?(command: string): void;
  /** The input, the action or the command is over. */
  handled?(): void;
  /** The host has scrolled a node by itself. */
  scrolled?(node: SemanticsNodeId, offset: Point): void;
  /** A task has ended or been cancelled. */
  taskEnded?(): void;
}

/** Takes a page's port before the runtime does, and gives the port that the runtime is to use. */
export type PageExtension = (port: Port, started: Promise<HostRuntimeDriver>) => Port;

/** A development build adds to this before the app's own code runs. In a release build it stays empty. */
export const pageExtensions: PageExtension[] = [];

/** The programs of scenes that are not the app's. Only a development build has any. */
export const extensionPrograms = new Map<string, AnyPrograms[string]>();
