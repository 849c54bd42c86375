import { auditWindow } from '../renderer/automation/audit.ts';
import { sendInput } from '../renderer/automation/probe.ts';
import type { HostRuntimeDriver } from '../renderer/runtime/host-runtime-driver.ts';
import type { Finding } from '../shared/automation/finding.ts';
import type { DriverInput } from '../shared/automation/protocol.ts';
import type { MenuItem } from '../shared/commands.ts';
import type { FileGrant } from '../shared/files.ts';
import type { SurfaceMetrics } from '../shared/geometry.ts';
import type { SemanticsActionRequest, SemanticsReceipt } from '../shared/semantics.ts';
import type { WindowId } from '../shared/windows.ts';
import { type Target, WindowDriver } from './driver/window-driver.ts';
import type { HeadlessApp } from './headless-app.ts';
import type { HeadlessNative } from './headless-native.ts';
import type { HeadlessSurface } from './headless-surface.ts';

/** One window of a headless app. */
export class HeadlessWindow extends WindowDriver {
  constructor(
    readonly app: HeadlessApp,
    readonly id: WindowId,
    readonly scene: string,
    readonly native: HeadlessNative,
    readonly surface: HeadlessSurface,
    readonly driver: HostRuntimeDriver,
  ) {
    super();
  }

  get title(): string {
    return this.surface.title;
  }

  async performSemanticsAction(request: SemanticsActionRequest): Promise<SemanticsReceipt> {
    return this.driver.performSemanticsAction(request);
  }

  /** Holds files over a place, without dropping them. */
  async dragFiles(target: Target): Promise<void> {
    await this.input({ type: 'file-drag', ...(await this.pointOf(target)) });
  }

  /** Drops files. The grants can be made up, for the test's own `services` to answer. */
  async dropFiles(target: Target, files: readonly FileGrant[]): Promise<void> {
    await this.input({ type: 'file-drop', ...(await this.pointOf(target)), files });
  }

  /** Makes a secondary click, and gives the items of the context menu that it opens. */
  async contextClick(target: Target): Promise<readonly MenuItem[]> {
    await this.input({ type: 'context-menu', at: await this.pointOf(target) });
    return this.native.contextMenu?.items ?? [];
  }

  /** The items of the menu bar. */
  get menu(): readonly MenuItem[] {
    return this.native.menu;
  }

  /** Chooses an item of the open context menu, or else of the menu bar. */
  async choose(id: string): Promise<void> {
    const item = (this.native.contextMenu?.items ?? this.menu).find((each) => each.id === id);
    if (!item?.enabled)
      throw new Error(item ? `The command "${id}" is disabled.` : `No menu lists the command "${id}".`);
    this.native.contextMenu = undefined;
    this.driver.invokeCommand(id);
    await this.app.settle();
  }

  resize(metrics: Partial<SurfaceMetrics>): Promise<void> {
    this.native.resize(metrics);
    return this.app.settle();
  }

  close(): Promise<void> {
    this.native.report({ type: 'close-requested' });
    return this.app.settle();
  }

  /** Kills the window's page, and gives the one that the host starts in its place, unless the host gives up. */
  async crash(): Promise<HeadlessWindow | undefined> {
    this.native.report({ type: 'crashed', reason: 'killed' });
    await this.app.settle();
    return this.app.windows.find(({ native }) => native === this.native);
  }

  /** What the window shows, as RGBA device pixels. */
  pixels(): { width: number; height: number; data: Uint8ClampedArray } {
    this.driver.flush();
    const canvas = this.surface.session.composite();
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  }

  async audit(): Promise<Finding[]> {
    return auditWindow(this.driver);
  }

  async screenshot(): Promise<Buffer> {
    this.driver.flush();
    return this.surface.session.composite().toBuffer('image/png');
  }

  protected async send(events: readonly DriverInput[]): Promise<void> {
    this.native.contextMenu = undefined;
    sendInput(this.driver, events);
  }
}
