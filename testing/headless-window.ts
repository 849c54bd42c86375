import { auditWindow } from '../renderer/automation/audit.ts';
import { sendInput } from '../renderer/automation/probe.ts';
import type { HostRuntimeDriver } from '../renderer/runtime/host-runtime-driver.ts';
import type { Finding } from '../shared/automation/finding.ts';
import type { DriverInput, WindowMenus } from '../shared/automation/protocol.ts';
import { hasMenuBar, isNativeIntent } from '../shared/commands.ts';
import type { SurfaceMetrics } from '../shared/geometry.ts';
import type { SemanticsActionRequest, SemanticsReceipt } from '../shared/semantics.ts';
import type { WindowId } from '../shared/windows.ts';
import { WindowDriver } from './driver/window-driver.ts';
import type { HeadlessApp } from './headless-app.ts';
import { clipboardEditor } from './headless-clipboard.ts';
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
    this.native.contextMenu = undefined;
    return this.driver.performSemanticsAction(request);
  }

  /** A headless window can also change its scale. */
  async resize(metrics: Partial<SurfaceMetrics>): Promise<void> {
    const now = this.native.metrics;
    const { width = now.width, height = now.height, scale = now.scale } = metrics;
    if (scale !== now.scale) this.native.resize({ scale });
    if (metrics.width !== undefined || metrics.height !== undefined) await this.requestSize({ width, height });
    await this.app.afterStep();
  }

  close(): Promise<void> {
    this.native.report({ type: 'close-requested' });
    return this.app.afterStep();
  }

  /** Kills the window's page, and gives the one that the host starts in its place, unless the host gives up. */
  async crash(): Promise<HeadlessWindow | undefined> {
    this.native.report({ type: 'crashed', reason: 'killed' });
    await this.app.afterStep();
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

  protected async menus(): Promise<WindowMenus> {
    const { menu, contextMenu } = this.native;
    return { bar: hasMenuBar(menu, this.app.platform) ? menu : [], context: contextMenu?.items ?? [] };
  }

  protected async clickMenuItem(id: string): Promise<void> {
    this.native.contextMenu = undefined;
    if (this.driver.invokeCommand(id) && isNativeIntent(id)) clipboardEditor(this.app, this.driver)(id);
  }

  protected async send(events: readonly DriverInput[]): Promise<void> {
    this.native.contextMenu = undefined;
    sendInput(this.driver, events, clipboardEditor(this.app, this.driver));
  }
}
