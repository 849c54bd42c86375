import { isNativeIntent, type MenuItem } from '../../shared/commands.ts';
import { Cancelled } from '../../shared/errors.ts';
import type { Point } from '../../shared/geometry.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { MethodInput } from '../../shared/services.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { menuLabel } from '../theme/strings/overlays.ts';
import { keyed, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { button } from '../widgets/button.ts';
import { dialog } from '../widgets/overlays/dialog.ts';
import { menuOf } from '../widgets/overlays/menu/lines.ts';
import { menuPopup } from '../widgets/overlays/menu/menu.ts';
import { text } from '../widgets/text.ts';

/** What a menu's Cut, Copy and Paste use. The user chose them, so they need no service of the scene's. */
export interface MenuClipboard {
  readText(): Promise<string>;
  writeText(text: string): Promise<void>;
}

type Message = MethodInput<'dialogs.message'>;

const NOWHERE = { place: { x: 0, y: 0, width: 0, height: 0 } };
const MENU = 'casement.menu';
const MESSAGE = 'casement.message';

const menuWidget: Widget<{ items: readonly MenuItem[]; at: Point; end(this: void, chosen?: string): void }> = {
  layout: () => NOWHERE,
  children({ items, at, end }, cx) {
    const leave = (chosen?: string): unknown =>
      cx.local((own) => {
        own.returnFocus();
        end(chosen);
      });
    const menu = menuOf({ id: MENU, opener: MENU, label: cx.theme.strings.contextMenu }, items, [], cx);
    return [
      menuPopup(
        { menu, start: 'none', onChoose: leave, onDismiss: () => cx.local(() => end()), onLeave: () => leave() },
        { at: { ...at, width: 0, height: 0 }, side: 'end', offset: 2 },
      ),
    ];
  },
};

const messageWidget: Widget<Message & { end(this: void, pressed?: number): void }> = {
  layout: () => NOWHERE,
  children({ title, message, detail, kind, buttons, cancel, end }, cx) {
    const onDismiss = cx.local(() => end());
    const answers = (buttons ?? [menuLabel('OK', cx.theme.strings)]).map((label, index) =>
      button({
        id: `${MESSAGE}.${index}`,
        label,
        onPress: cx.local(() => end(index)),
        ...(index === 0 && { variant: 'primary', autofocus: true }),
      }),
    );
    const dismiss = cancel !== undefined && button({ id: `${MESSAGE}.cancel`, label: cancel, onPress: onDismiss });
    const [description, rest] = title === undefined ? [detail] : [message, detail];
    const alert = kind === 'warning' || kind === 'error';
    const actions = [dismiss, ...answers.toReversed()];
    return [
      dialog({ id: MESSAGE, title: title ?? message, description, alert, onDismiss, actions }, [
        rest !== undefined && text({}, rest),
      ]),
    ];
  },
};

/** Context menus and message boxes for a host that has no native ones. They are drawn in the window, above its program. */
export function drawnOverlays(started: Promise<HostRuntimeDriver>, clipboard: MenuClipboard): ServiceHandlers {
  const shown: { message?: View<unknown>; menu?: View<unknown> } = {};
  let count = 0;
  let lastMessage: Promise<unknown> = Promise.resolve();

  const show = (driver: HostRuntimeDriver, slot: keyof typeof shown, view?: View<unknown>): void => {
    shown[slot] = view && keyed(`casement.${slot} ${++count}`, view);
    driver.runtime.showHostViews([shown.message, shown.menu]);
  };

  const ask = async (message: Message, signal?: AbortSignal): Promise<number> => {
    const turn = Promise.all([started, lastMessage]).then(async ([driver]) => {
      if (signal?.aborted) return undefined;
      const pressed = await new Promise<number | undefined>((end) => {
        signal?.addEventListener('abort', () => end(undefined));
        show(driver, 'message', viewOf(messageWidget, { ...message, end }));
      });
      show(driver, 'message');
      return pressed;
    });
    lastMessage = turn;
    const pressed = await turn;
    if (pressed === undefined) throw new Cancelled();
    return pressed;
  };

  const useClipboard = async (driver: HostRuntimeDriver, intent: string, selected: string): Promise<void> => {
    const { focusVersion } = driver.runtime;
    const inserted = intent === 'paste' ? await clipboard.readText() : await clipboard.writeText(selected);
    // The browser may have asked the user first, who may have gone elsewhere since.
    if (intent !== 'copy' && inserted !== '' && driver.runtime.focusVersion === focusVersion)
      driver.input({ type: 'insert-text', text: inserted ?? '' });
  };

  return {
    'dialogs.message': (message, { pending }) => ask(message, pending.signal),
    async 'page.showMenu'({ items, x, y }) {
      const driver = await started;
      const { tree } = driver.runtime;
      // A press on the menu ends a selection of labels.
      const selected = driver.runtime.selectedText();
      const choose = async (id: string | undefined): Promise<void> => {
        if (id === undefined) return;
        const isForBrowser = (id === 'copy' && selected !== undefined) || driver.invokeCommand(id);
        if (!isForBrowser || !isNativeIntent(id)) return;
        await useClipboard(driver, id, selected ?? '').catch(() => {
          const { clipboardRefused, clipboardKeys } = tree.theme.strings;
          return ask({ message: clipboardRefused, detail: clipboardKeys, kind: 'warning' }).catch(() => {});
        });
      };
      const end = (id?: string): void => {
        show(driver, 'menu');
        // Not from within the event that the runtime is still handling.
        queueMicrotask(() => void choose(id));
      };
      const at = { x: tree.root.isMirrored ? tree.metrics.width - x : x, y };
      show(driver, 'menu', viewOf(menuWidget, { items, at, end }));
      driver.flush();
    },
  };
}
