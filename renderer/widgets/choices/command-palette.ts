import { Search } from 'lucide';
import type { ActionCommand } from '../../commands/action-command-map.ts';
import { FONTS } from '../../text/font.ts';
import { type Child, semantic, type View, viewOf } from '../../view/view.ts';
import type { Context, EventContext, Widget } from '../../view/widget.ts';
import { paintFloating } from '../behavior/popup.ts';
import { column, decorate, row } from '../box.ts';
import { icon } from '../icon.ts';
import { textField } from '../text-control/text-field.ts';
import { searchCommands } from './command-search.ts';
import { keyName } from './field.ts';
import { choiceOf, type Cursor, cursorAt, type Listing, moveCursor } from './listing.ts';
import { optionList } from './option-list.ts';

export interface CommandPaletteProps<Msg, Dismiss> {
  /** Of the dialog. Its field gets the id `<id>-search`, and each command `<id>-search.<command id>`. */
  readonly id: string;
  /** Such as the program's own `commands(model)`. Those that are not enabled are left out. */
  readonly commands: readonly ActionCommand<Msg>[];
  /** Sent for Escape and a click outside, and just before the message of the command that is run. */
  readonly onDismiss: Dismiss;
  /** The accessible name. The default is "Command palette". */
  readonly label?: string;
  readonly placeholder?: string;
}

type Props = { readonly palette: CommandPaletteProps<unknown, unknown> };

interface State {
  readonly query: string;
  /** Without a value it stands for the best match. */
  readonly cursor: Cursor;
}

const WIDTH = 560;
const MAX_HEIGHT = 400;

const panel: Widget<{ readonly children: readonly Child<unknown>[] }> = {
  layout: () => ({ width: '100%', maxWidth: WIDTH, maxHeight: MAX_HEIGHT, shrink: 1 }),
  behavior: () => ({ delegatesFocus: true }),
  children: ({ children }) => children,
  paint: (_, cx) => paintFloating(cx, 'dialog', 'raised', 32),
  // A press on the panel is not a click outside.
  event: (_, event) => event.type === 'pointer-down',
};

const backdrop: Widget<Props, State> = {
  wraps: true,
  state: (_, previous) => previous?.state ?? { query: '', cursor: { value: undefined } },
  // Held near the top, so that the field stays put while the list below it grows and shrinks.
  layout: (_, cx) => ({
    place: 'window',
    align: 'center',
    padding: 'l',
    paddingTop: Math.round(cx.lastSize.height / 7),
  }),
  behavior: () => ({ modal: true }),
  children(props, cx) {
    const { strings } = cx.theme;
    const { id, label = strings.commandPalette, placeholder = strings.searchCommands } = props.palette;
    const { query, cursor } = cx.state;
    const listing = listed(props, cx);
    const owner = `${id}-search`;
    const field = textField({
      id: owner,
      label: placeholder,
      placeholder,
      frameless: true,
      font: { ...FONTS.body, size: 15 },
      grow: 1,
      value: query,
      onChange: (text) => cx.local((own) => own.setState({ query: text, cursor: { value: undefined } })),
    });
    const children = [
      row({ height: 48, paddingLeft: 'l', paddingRight: 's', align: 'center', borderBottom: 'border' }, [
        icon({ color: 'muted' }, Search),
        semantic({ role: 'combobox', autocomplete: 'list', expanded: listing.rows.length > 0 }, field),
      ]),
      column(
        { shrink: 1, padding: 'xs' },
        optionList({
          owner,
          label,
          listing,
          cursor,
          active: activeOf(listing, cursor),
          empty: strings.noResults,
          onPoint: ({ value }) => cx.local((own) => own.setState({ query, cursor: { value, isPointed: true } })),
          onPick: ({ value }) => cx.local((own) => run(props, value, own)),
        }),
      ),
    ];
    return [semantic({ role: 'dialog', id, label, actions: ['dismiss'] }, viewOf(panel, { children }))];
  },
  paint: (_, cx) => decorate({ background: 'scrim' }, cx),
  event(props, event, cx) {
    const key = keyName(event);
    const action = event.type === 'action' && event.action.type;
    if (key === 'Escape' || action === 'dismiss' || event.type === 'pointer-down') {
      cx.send(props.palette.onDismiss);
      return true;
    }
    if (event.type !== 'key') return false;
    const listing = listed(props, cx);
    const active = activeOf(listing, cx.state.cursor);
    const cursor = moveCursor(event, listing, active, true);
    if (cursor) cx.setState({ ...cx.state, cursor });
    else if (key === 'Enter' && !event.repeat) run(props, active, cx);
    return cursor !== undefined || key === 'Enter';
  },
};

function listed({ palette: { commands } }: Props, { state, platform, theme }: Context<State>): Listing {
  return searchCommands(commands, { query: state.query, platform, strings: theme.strings });
}

function activeOf(listing: Listing, { value }: Cursor): string | undefined {
  return (choiceOf(listing, value) ?? cursorAt(listing, 0)).value;
}

function run({ palette }: Props, id: string | undefined, cx: EventContext<State>): void {
  const command = palette.commands.find((each) => each.id === id);
  if (!command) return;
  // In this order, a command can open another dialog, or the palette again.
  cx.send(palette.onDismiss);
  cx.send(command.message);
}

/** A modal list of commands with a fuzzy search. Like a dialog, it is open for as long as it is in the view. */
export function commandPalette<const Msg, const Dismiss>(
  props: CommandPaletteProps<Msg, Dismiss>,
): View<NoInfer<Msg | Dismiss>> {
  return viewOf(backdrop, { key: props.id, palette: props });
}
