import type { Radius } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';
import { DEFAULT_SIZE, SURFACE } from './surface.ts';

/** What an app has put in a `domView`. */
export interface DomContent<Value> {
  /** Called when the view's `value` is no longer identical. */
  update?(value: Value): void;
  dispose?(): void;
}

/** Fills an element that has the view's size. `send` gives the program a message. */
export type MountDom<Value, Msg> = (
  container: HTMLElement,
  value: Value,
  send: (message: Msg) => void,
) => DomContent<Value> | void;

export interface DomViewProps<Value, Msg> extends ViewProps {
  readonly id: string;
  /** Names the group that holds the element. */
  readonly label: string;
  /** Runs once each time the view appears, and never on a host without a DOM. */
  readonly mount: MountDom<Value, Msg>;
  readonly value?: Value;
  readonly radius?: Radius;
}

/** The props of a platform view of the kind `dom`. */
export interface DomSurfaceProps extends Pick<DomViewProps<unknown, unknown>, 'mount' | 'value'> {
  signal(this: void, signal: DomSignal): void;
}

type DomSignal = { readonly message: unknown } | { readonly error: unknown };

const dom: Widget<DomViewProps<unknown, unknown>> = {
  ...SURFACE,
  layout(props, cx) {
    const { id, mount, value, radius } = props;
    const surface: DomSurfaceProps = { mount, value, signal: cx.signal };
    return { ...props, clipRadius: cx.radius(radius), platformView: { id, kind: 'dom', props: surface } };
  },
  measure: () => DEFAULT_SIZE,
  behavior: () => ({ focusable: true }),
  semantics: ({ label }) => ({ role: 'group', label }),
  event(_, event, cx) {
    if (event.type !== 'signal') return false;
    // Only the host that was given `signal` above calls it.
    const signal = event.value as DomSignal;
    if ('error' in signal) throw signal.error;
    cx.send(signal.message);
    return true;
  },
};

/** An app's own DOM, such as a video, a WebGL canvas or an editor, as a layer in the layout. */
export function domView<Value = undefined, Msg = never>(props: DomViewProps<Value, Msg>): View<Msg> {
  // The host gives `mount` the `value` that came with it.
  return viewOf(dom, props as DomViewProps<unknown, unknown>);
}
