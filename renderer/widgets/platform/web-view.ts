import { Globe } from 'lucide';
import { webViewReport, type WebViewEvent } from '../../../shared/methods/web-views.ts';
import { validate } from '../../../shared/validate.ts';
import { hostTask } from '../../runtime/service-task.ts';
import type { Radius } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { column, type ViewProps } from '../box.ts';
import { emptyState, errorState } from '../feedback/states.ts';
import { DEFAULT_SIZE, SURFACE } from './surface.ts';

export interface WebViewProps<Msg> extends ViewProps {
  /** Unique in the window. Its controller goes by this. */
  readonly id: string;
  /** What screen readers call it. */
  readonly label: string;
  /** The first page. Another starts the view afresh, where the controller's `load` keeps its history. */
  readonly url: string;
  readonly radius?: Radius;
  /** Returning `undefined` sends nothing. */
  onEvent?(this: void, event: WebViewEvent): Msg | undefined;
}

/** The props of a platform view of the kind `web`. */
export interface WebSurfaceProps {
  readonly url: string;
  readonly label: string;
  /** From the host, once it has opened the view. */
  readonly ticket: string | undefined;
}

interface State {
  readonly ticket?: string;
  /** Why there is no page to see. */
  readonly trouble?: Extract<WebViewEvent, { readonly reason: string }>;
}

const web: Widget<WebViewProps<unknown>, State> = {
  ...SURFACE,
  state: ({ id, url }, previous) => (previous?.props.url === url && previous.props.id === id ? previous.state : {}),
  layout(props, cx) {
    const { id, url, label, radius, height, grow } = props;
    const { ticket, trouble } = cx.state;
    cx.stream(`${id} ${url}`, hostTask('webViews.open', { id, url }), ({ code, message }) => ({
      type: 'unavailable',
      reason: code === 'unavailable' ? cx.theme.strings.webViewNoHost : message,
    }));
    const surface: WebSurfaceProps = { url, label, ticket };
    return {
      minHeight: (height ?? grow) === undefined ? DEFAULT_SIZE.height : undefined,
      ...props,
      clipRadius: cx.radius(radius),
      platformView:
        trouble?.type === 'unavailable'
          ? undefined
          : { id, kind: 'web', props: surface, concealed: trouble !== undefined },
    };
  },
  behavior: (_, { state }) => ({ focusable: !state.trouble }),
  children: (_, cx) => [
    cx.state.trouble &&
      column({ top: 0, right: 0, bottom: 0, left: 0, background: 'surface' }, [notice(cx.state.trouble, cx)]),
  ],
  semantics: ({ label }, { state }) => ({ role: 'group', label, value: state.trouble?.type }),
  event({ onEvent }, event, cx) {
    if (event.type !== 'signal') return false;
    const report = validate(webViewReport, event.value, 'invalid', 'An event of a web view');
    if (report.type === 'opened') {
      cx.setState({ ticket: report.ticket });
      return true;
    }
    if ('reason' in report) cx.setState({ ...cx.state, trouble: report });
    else if (report.type === 'navigated' && cx.state.trouble) cx.setState({ ticket: cx.state.ticket });
    const message = onEvent?.(report);
    if (message !== undefined) cx.send(message);
    return true;
  },
};

function notice({ type, reason }: NonNullable<State['trouble']>, { theme: { strings } }: BuildContext<State>): View {
  const common = { grow: 1, description: reason };
  if (type === 'unavailable') return emptyState({ ...common, icon: Globe, title: strings.webViewUnavailable });
  return errorState({ ...common, title: type === 'crashed' ? strings.webViewCrashed : strings.webViewFailed });
}

/** A real web page in the layout. Its scene must list the service `webViews`. */
export function webView<const Msg = never>(props: WebViewProps<Msg>): View<Msg> {
  return viewOf(web, props);
}
