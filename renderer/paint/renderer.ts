import { messageOf, ServiceError } from '../../shared/errors.ts';
import type { ImageStore } from '../images/image-store.ts';
import type { TextSystem } from '../text/text-system.ts';
import type { DrawFrame } from './draw-frame.ts';

/** What kind of renderer a provider makes. */
export interface RendererDescriptor {
  readonly id: string;
  readonly name: string;
}

/** Which renderer a window got, and why each one before it declined. */
export interface RendererSelection {
  readonly chosen: RendererDescriptor;
  readonly rejected: readonly { readonly descriptor: RendererDescriptor; readonly reason: string }[];
}

/** A window's live renderer. It alone owns text measurement, images and retained layers. */
export interface RendererSession {
  readonly text: TextSystem;
  readonly images: ImageStore<unknown>;
  /** Shows a frame, whose damage is relative to the one presented before it. */
  present(frame: DrawFrame): void;
  /** Harmless to call twice. */
  dispose(): void;
}

export interface RendererEvents {
  /** A font has arrived, so text must be measured and drawn again. */
  fontsChanged(this: void): void;
}

/** Makes sessions for the surfaces that it can draw on. */
export interface RendererProvider<Surface> {
  readonly descriptor: RendererDescriptor;
  /** Throws to reject the surface, leaving no resources behind. */
  bind(surface: Surface, events: RendererEvents): RendererSession | Promise<RendererSession>;
}

/** Binds the first provider that accepts the surface. */
export async function selectRenderer<Surface>(
  providers: readonly RendererProvider<Surface>[],
  surface: Surface,
  events: RendererEvents,
): Promise<{ session: RendererSession; selection: RendererSelection }> {
  const rejected: RendererSelection['rejected'][number][] = [];
  for (const provider of providers) {
    try {
      return { session: await provider.bind(surface, events), selection: { chosen: provider.descriptor, rejected } };
    } catch (error) {
      rejected.push({ descriptor: provider.descriptor, reason: messageOf(error) });
    }
  }
  const reasons = rejected.map(({ descriptor, reason }) => `${descriptor.name}: ${reason}`);
  throw new ServiceError('unavailable', ['No renderer accepted the window.', ...reasons].join(' '), rejected);
}
