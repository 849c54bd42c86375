import * as z from 'zod/mini';
import type { App, Scene } from '../shared/app.ts';
import type { ChannelHandlers } from '../shared/channels.ts';
import { SERVICE_NAMES } from '../shared/services.ts';
import type { ProgramFor } from '../renderer/runtime/program.ts';
import type { ScenePrograms } from '../renderer/runtime/choose-program.ts';
import { HeadlessApp, type HeadlessOptions } from './headless-app.ts';
import type { HeadlessWindow } from './headless-window.ts';

export type { HeadlessApp, HeadlessOptions, HeadlessWindow };
export type { MemoryFiles } from './memory-files.ts';
export type { DialogAnswer, ShownDialog } from '../shared/automation/dialog-script.ts';
export type { MenuItem } from '../shared/commands.ts';
export type { MemoryStorage } from './memory-storage.ts';
export { expectScreenshot, type ScreenshotOptions } from './screenshots.ts';
export type { AuditRule, Finding } from '../shared/automation/finding.ts';
export { redacted } from '../shared/automation/redact.ts';
export type { DiagnosticArm, SemanticCoordinator } from '../shared/automation/semantic-coordinator.ts';
export type { NodeChange, NodeSnapshot, Snapshot, TreeRead } from '../shared/automation/snapshot.ts';
export type { SemanticsAction, SemanticsReceipt, SemanticsRefusal } from '../shared/semantics.ts';
export type { AppDriver, WaitOptions } from './driver/app-driver.ts';
export { DriverError } from './driver/errors.ts';
export type { NodeQuery, NodeTarget, Target, WindowDriver } from './driver/window-driver.ts';

/** An app with no windows but those that it restores from `storage`. Open scenes with `open`. */
export function launchHeadless<A extends App>(
  app: A,
  programs: ScenePrograms<NoInfer<A>>,
  options: Omit<HeadlessOptions, 'channels'> & { readonly channels?: Partial<ChannelHandlers<NoInfer<A>>> } = {},
): HeadlessApp {
  return new HeadlessApp(app, programs, options);
}

/** Runs one program in a window of its own, which may call every service. */
export function openHeadless<Payload = undefined>(
  program: ProgramFor<Payload>,
  {
    payload,
    settings,
    ...options
  }: HeadlessOptions & Pick<App, 'settings'> & { readonly payload?: NoInfer<Payload> } = {},
): Promise<HeadlessWindow> {
  const scene: Scene = { id: 'test', title: 'Test', payload: z.unknown(), services: SERVICE_NAMES };
  return new HeadlessApp(
    { scenes: { test: scene }, primary: 'test', stores: {}, channels: {}, schemes: [], settings },
    { test: () => program },
    options,
  ).open(scene, payload);
}
