import { basename } from 'node:path';
import { BaseWindow, dialog, type MessageBoxOptions, type OpenDialogOptions, type SaveDialogOptions } from 'electron';
import { type DialogAnswer, type DialogReport, DialogScript } from '../../shared/automation/dialog-script.ts';
import { ACCESS_KEY_MARKS } from '../services/files/message-box.ts';

/**
 * Stands between Electron's `dialog` module and all who call it, the app's own main code included. Calls go straight
 * through unless a driver is scripting them.
 */
export class NativeDialogs {
  readonly #drivers = new Set<(report: DialogReport) => void>();
  readonly #listeners = new Set<() => void>();
  /** The real dialogs that are on screen. */
  readonly #open = new Set<{ readonly parent: BaseWindow | undefined }>();
  /** What was shown before the driver that launched the app had connected. */
  readonly #unheard: DialogReport[] = [];
  #script: DialogScript | undefined;

  /** With `answers`, dialogs are scripted from the start. */
  constructor(answers: readonly DialogAnswer[] | undefined) {
    if (answers) this.#script = this.#newScript();
    for (const answer of answers ?? []) this.add(answer);

    this.#wrap('showOpenDialog', (script, options: OpenDialogOptions) => {
      const filePaths = open(script, options);
      return { canceled: filePaths.length === 0, filePaths };
    });
    this.#wrap('showSaveDialog', (script, options: SaveDialogOptions) => {
      const filePath = save(script, options);
      return { canceled: filePath === '', filePath };
    });
    this.#wrap('showMessageBox', (script, options: MessageBoxOptions) => ({
      response: ask(script, options),
      checkboxChecked: options.checkboxChecked ?? false,
    }));
    this.#wrap('showOpenDialogSync', (script, options: OpenDialogOptions) => {
      const paths = open(script, options);
      return paths.length > 0 ? paths : undefined;
    });
    this.#wrap('showSaveDialogSync', save);
    this.#wrap('showMessageBoxSync', ask);

    const showErrorBox = dialog.showErrorBox.bind(dialog);
    dialog.showErrorBox = (message, detail) => {
      if (!this.#script) return showErrorBox(message, detail);
      try {
        ask(this.#script, { message, detail });
      } catch {
        // The driver has been told. Electron shows uncaught exceptions this way, and a second one would end the app.
      }
    };
  }

  /** Scripts dialogs until the returned function is called. Unused answers go with the last driver. */
  script(report: (report: DialogReport) => void): () => void {
    this.#script ??= this.#newScript();
    this.#drivers.add(report);
    for (const each of this.#unheard.splice(0)) report(each);
    return () => {
      this.#drivers.delete(report);
      if (this.#drivers.size === 0) this.#script = undefined;
    };
  }

  add(answer: DialogAnswer): void {
    this.#script?.add(answer);
  }

  /** Whether a real dialog is waiting for the user, over this window or over the whole app. */
  isOpenOver(window: BaseWindow | undefined): boolean {
    return [...this.#open].some(({ parent }) => parent === undefined || parent === window);
  }

  /** Calls back when a real dialog opens. Returns a function that stops it. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #newScript(): DialogScript {
    return new DialogScript((report) => {
      if (this.#drivers.size === 0) this.#unheard.push(report);
      for (const driver of this.#drivers) driver(report);
    });
  }

  #wrap(name: keyof typeof dialog, scripted: (script: DialogScript, options: never) => unknown): void {
    // Each of these takes an optional window, and then its options.
    const real = dialog[name].bind(dialog) as (...args: unknown[]) => unknown;
    const show = (...args: unknown[]): unknown => {
      const options = args.findLast((each) => each && !(each instanceof BaseWindow)) ?? {};
      return this.#script ? scripted(this.#script, options as never) : real(...args);
    };
    const showAndWait = async (...args: unknown[]): Promise<unknown> => {
      if (this.#script) return show(...args);
      const entry = { parent: args.find((each) => each instanceof BaseWindow) };
      this.#open.add(entry);
      for (const listener of this.#listeners) listener();
      try {
        return await show(...args);
      } finally {
        this.#open.delete(entry);
      }
    };
    Object.assign(dialog, { [name]: name.endsWith('Sync') ? show : showAndWait });
  }
}

function open(script: DialogScript, { title, properties = [] }: OpenDialogOptions): string[] {
  const kind = properties.includes('openDirectory') ? 'folder' : 'open';
  return script.pickFiles({ kind, title, multiple: properties.includes('multiSelections') });
}

function save(script: DialogScript, { title, defaultPath }: SaveDialogOptions): string {
  return script.pickFiles({ kind: 'save', title, name: defaultPath && basename(defaultPath) })[0] ?? '';
}

function ask(script: DialogScript, { title, message, detail, buttons = [], cancelId }: MessageBoxOptions): number {
  const mark = ACCESS_KEY_MARKS[process.platform];
  const labels = buttons.map((label) => (mark ? label.replaceAll(mark + mark, mark) : label));
  const shown = { kind: 'message', title, message, detail, buttons: labels.length > 0 ? labels : ['OK'] } as const;
  // Without a `cancelId`, this is Electron's own rule.
  const dismissal = labels.findIndex((label) => /^(cancel|no)$/i.test(label));
  return script.pressButton(shown) ?? cancelId ?? Math.max(0, dismissal);
}
