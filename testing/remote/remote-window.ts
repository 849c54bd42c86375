import type { Finding } from '../../shared/automation/finding.ts';
import type { DriverInput, PageMethods, WindowState } from '../../shared/automation/protocol.ts';
import type { Client } from '../../shared/host/automation/serve.ts';
import type { SemanticsActionRequest, SemanticsReceipt } from '../../shared/semantics.ts';
import type { WindowId } from '../../shared/windows.ts';
import { WindowDriver } from '../driver/window-driver.ts';
import type { RemoteApp } from './remote-app.ts';

/** A window of a development build in another process. It stays the same driver when the window's page restarts. */
export class RemoteWindow extends WindowDriver {
  readonly id: WindowId;
  readonly scene: string;
  readonly #call: Client<PageMethods>;

  constructor(
    readonly app: RemoteApp,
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
    // Closing the last window ends the app, which then answers nothing.
    await this.app.request({ type: 'close', window: this.id }).catch((error: unknown) => {
      if (!this.app.hasEnded) throw error;
    });
    await this.app.settle();
  }

  protected send(events: readonly DriverInput[]): Promise<void> {
    return this.#call('input', events);
  }
}
