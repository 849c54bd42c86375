import type { MessageBoxOptions } from 'electron';
import type { MethodInput } from '../../../shared/services.ts';

/** The character that marks an access key in a button's label. Twice over, it stands for itself. */
export const ACCESS_KEY_MARKS: Partial<Record<NodeJS.Platform, string>> = { win32: '&', linux: '_' };

/** Electron's options for a message box. Every way of dismissing it answers with `cancelId`, which is none of `buttons`. */
export function messageBoxOptions(
  { title, message, detail, kind = 'info', buttons = ['OK'], cancel }: MethodInput<'dialogs.message'>,
  platform: NodeJS.Platform,
): MessageBoxOptions {
  const mark = ACCESS_KEY_MARKS[platform];
  const labels = cancel === undefined ? buttons : [...buttons, cancel];
  return {
    ...(title !== undefined && { title }),
    ...(detail !== undefined && { detail }),
    message,
    type: kind,
    buttons: labels.map((label) => (mark ? label.replaceAll(mark, mark + mark) : label)),
    defaultId: 0,
    cancelId: buttons.length,
    noLink: true,
  };
}
