import { ServiceError } from '../errors.ts';

/** Paths for an open, folder or save dialog, or a message box's button by its label or index. */
export type DialogAnswer = { readonly files: readonly string[] } | { readonly button: string | number } | 'cancel';

/** A native dialog, as the user would have seen it. */
export interface Dialog {
  readonly kind: 'open' | 'folder' | 'save' | 'message';
  readonly title?: string;
  readonly message?: string;
  readonly detail?: string;
  /** A message box's labels, with that of its cancel button if it has one. */
  readonly buttons?: readonly string[];
  /** The file name that a save dialog proposes. */
  readonly name?: string;
  /** Whether an open or folder dialog takes several paths. */
  readonly multiple?: boolean;
}

/** A dialog that a script took the place of. It has no answer if it failed. */
export interface ShownDialog extends Dialog {
  readonly answer?: DialogAnswer;
}

export interface DialogReport {
  readonly dialog: ShownDialog;
  /** Why it failed. */
  readonly problem?: string;
}

/** Answers dialogs from a queue. One that has no answer, or an answer that no user could give, throws at once. */
export class DialogScript {
  readonly #answers: DialogAnswer[] = [];
  readonly #report: (report: DialogReport) => void;

  constructor(report: (report: DialogReport) => void) {
    this.#report = report;
  }

  add(answer: DialogAnswer): void {
    this.#answers.push(answer);
  }

  /** The chosen paths, of which there are none if the dialog is cancelled. */
  pickFiles(dialog: Dialog): string[] {
    return this.#take(dialog, (answer) => {
      if (answer === 'cancel') return { value: [] };
      if (!('files' in answer)) return 'takes { files } or "cancel"';
      if (answer.files.length === 0) return 'takes at least one path';
      if (answer.files.length > 1 && !dialog.multiple) return 'takes only one path';
      return { value: [...answer.files] };
    });
  }

  /** The index of the chosen button, or nothing if the box is dismissed. */
  pressButton(dialog: Dialog): number | undefined {
    const { buttons = [] } = dialog;
    return this.#take<number | undefined>(dialog, (answer) => {
      if (answer === 'cancel') return { value: undefined };
      if (!('button' in answer)) return 'takes { button } or "cancel"';
      const index = typeof answer.button === 'string' ? buttons.indexOf(answer.button) : answer.button;
      return buttons[index] === undefined ? 'has no such button' : { value: index };
    });
  }

  /** `read` gives the answer's meaning, or what is wrong with it. */
  #take<Value>(dialog: Dialog, read: (answer: DialogAnswer) => { value: Value } | string): Value {
    const answer = this.#answers.shift();
    const reading =
      answer === undefined ? 'had no answer. Call answerDialog before the step that opens it' : read(answer);
    if (typeof reading !== 'string') {
      this.#report({ dialog: { ...dialog, answer } });
      return reading.value;
    }
    const given = answer === undefined ? '' : `, and was answered with ${JSON.stringify(answer)}`;
    const problem = `${describe(dialog)} ${reading}${given}.`;
    this.#report({ dialog, problem });
    // The page hears no more than this, because the answer may hold paths.
    throw new ServiceError('unavailable', 'The test gave this dialog no answer that it could take.');
  }
}

function describe({ kind, title, message, name, buttons, detail }: Dialog): string {
  const caption = message ?? title ?? name;
  return [
    kind === 'message' ? 'The message box' : `The ${kind} dialog`,
    caption && `"${caption}"`,
    detail && `(${detail})`,
    buttons && `with the buttons ${JSON.stringify(buttons)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
