import type { Finding } from '../../shared/automation/finding.ts';
import type { DriverInput, PageMethods, WindowMenus, WindowState } from '../../shared/automation/protocol.ts';
import type { Size } from '../../shared/geometry.ts';
import type { Client } from '../../shared/host/automation/serve.ts';
import type { SemanticsActionRequest, SemanticsReceipt } from '../../shared/semantics.ts';
import type { WindowId } from '../../shared/windows.ts';
import { WindowDriver } from '../driver/window-driver.ts';
import type { RemoteAppOf } from './remote-app.ts';

/** A window of a development build in another process. It stays the same driver when the window's page restarts. */
export class RemoteWindow extends WindowDriver {
  readonly id: WindowId;
  readonly scene: string;
  readonly #call: Client<PageMethods>;

  constructor(
    readonly app: RemoteAppOf<RemoteWindow>,
    public record: WindowState,
  ) {
    super();
    this.id = record.id;
    this.scene = record.scene;
    this.#call = (method, input) => app.call('page', { window: this.id, method, input }) as never;
  }

  get title(): string {
    return this.record.title;
  }

  performSemanticsAction(request: SemanticsActionRequest): Promise<SemanticsReceipt> {
    return this.#call('act', request);
  }

  audit(): Promise<Finding[]> {
    return this.#call('audit', undefined);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.app.call('screenshot', this.id), 'base64');
  }

  async close(): Promise<void> {
    await this.app.unlessEnded(this.app.request({ type: 'close', window: this.id }));
    await this.app.afterStep();
  }

  async resize({ width = this.record.width, height = this.record.height }: Partial<Size>): Promise<void> {
    await this.requestSize({ width, height });
    const { zoom, ...size } = await this.app.call('fit', { window: this.id, size: { width, height } });
    // The window manager takes its time, and at a fractional scale it rounds.
    const isThere = (now: Size, unit: number): boolean =>
      Math.abs(now.width - size.width / unit) < 1 && Math.abs(now.height - size.height / unit) < 1;
    const sizeOf = (now: Size): string => `${now.width} × ${now.height}`;
    await this.app.waitFor(
      () => isThere(this.record, 1) && isThere(this.tree().bounds, zoom),
      () => `The desktop left the window at ${sizeOf(this.record)}, not ${sizeOf(size)}.`,
    );
    await this.app.afterStep();
  }

  protected menus(): Promise<WindowMenus> {
    return this.app.call('menus', this.id);
  }

  protected clickMenuItem(id: string): Promise<void> {
    return this.app.call('choose', { window: this.id, id });
  }

  protected send(events: readonly DriverInput[]): Promise<void> {
    return this.#call('input', events);
  }
}
