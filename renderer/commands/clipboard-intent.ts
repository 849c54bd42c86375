import { INTENTS } from '../../shared/commands.ts';
import { ServiceError } from '../../shared/errors.ts';
import { deliver } from '../input/deliver.ts';
import { offsetInWindow } from '../layout/scrolling.ts';
import { type Effect, task } from '../runtime/effect.ts';
import { hostTask } from '../runtime/service-task.ts';
import type { Tree } from '../view/tree.ts';

/**
 * Cuts, copies or pastes at the focus for a drawn menu, which has only the rights of its page. Where those do not reach
 * the clipboard, the user confirms in a native menu.
 */
export function clipboardIntent(
  intent: 'cut' | 'copy' | 'paste',
  { focus, pointer, root }: Tree,
  copyText: ((text: string) => boolean) | undefined,
): Effect<never> {
  const { node } = focus;
  const selected = pointer.selection.text ?? node?.widget.selectedText?.(node.props, node.context) ?? '';
  const put = (text: string): void => {
    if (node && node === focus.node) deliver(node, { type: 'insert-text', text });
  };
  return task('casement.clipboard', async ({ run }) => {
    try {
      if (intent === 'paste') {
        const text = await run(hostTask('clipboard.readText', undefined));
        if (text !== '') put(text);
        return;
      }
      if (!copyText?.(selected)) await run(hostTask('clipboard.writeText', selected));
      if (intent === 'cut') put('');
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      const { x, y } = offsetInWindow(node ?? root);
      await run(hostTask('page.showMenu', { items: [{ id: intent, ...INTENTS[intent], enabled: true }], x, y }));
    }
  });
}
