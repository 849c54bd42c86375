import { redactText } from '../../shared/secrets/redact-text.ts';
import { validate } from '../../shared/validate.ts';
import { Deadline } from '../driver/app-driver.ts';
import type { WindowDriver } from '../driver/window-driver.ts';
import { HeadlessApp } from '../headless-app.ts';
import { RemoteApp } from '../remote/remote-app.ts';
import { formatMenu } from './format.ts';
import { type Answer, type Method, METHODS, type Params } from './methods.ts';
import { OpenApp } from './open-app.ts';
import { addressesIn } from './outline.ts';
import { perform } from './perform.ts';
import { oneLine, quote } from './quote.ts';
import { headingOf } from './reporter.ts';
import { asSessionError, SessionError } from './session-error.ts';
import { findTarget } from './targets.ts';

/** Beyond its own wait. A page that has hung, or is paused in the debugger, must not hold the session for ever. */
const REQUEST_TIMEOUT_MS = 20_000;
const MAX_FINDINGS = 100;

/** Lets a program or an agent drive the app in one folder, headless or running. Requests are answered in order. */
export class SessionHost {
  readonly #folder: string;
  #current: OpenApp | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  readonly #handlers: { [Name in Method]: (params: Params<Name>) => Promise<Answer> } = {
    open: (params) => this.#open(params),
    snapshot: (params) => this.#snapshot(params),
    act: (params) => this.#act(params),
    advance: (params) => this.#advance(params),
    screenshot: (params) => this.#screenshot(params),
    audit: (params) => this.#audit(params),
    close: (params) => this.#close(params),
  };

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Checks a request and carries it out. It rejects only with a SessionError. */
  request(method: string, params: unknown = {}): Promise<Answer> {
    const answer = this.#queue
      .then(() => this.#run(method, params))
      .catch((error: unknown) => Promise.reject(asSessionError(error)));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #run(method: string, raw: unknown): Promise<Answer> {
    if (!Object.hasOwn(METHODS, method)) {
      const known = Object.keys(METHODS).join(', ');
      throw new SessionError('unknown-method', `There is no method ${quote(method, 40)}. There are: ${known}.`);
    }
    const name = method as Method;
    const params = validate<object>(METHODS[name].input, raw, 'invalid', `The request to ${name}`);
    const wait = 'wait' in params ? Number(params.wait) : 0;
    this.#current?.limitWait(wait);
    const deadline = new Deadline(wait + REQUEST_TIMEOUT_MS);
    const timeout = new Promise<never>((_, reject) => {
      const message = 'The app did not answer. It may have hung, or be paused in a debugger.';
      deadline.signal.addEventListener('abort', () => reject(new SessionError('timeout', message)));
    });
    return Promise.race([this.#handlers[name](params as never), timeout]).finally(() => deadline.clear());
  }

  get #opened(): OpenApp {
    if (!this.#current) throw new SessionError('not-open', 'No app is open. Call open first.');
    if (this.#current.app instanceof RemoteApp && this.#current.app.hasEnded)
      throw new SessionError('not-running', 'The running app has ended. Call open again.');
    return this.#current;
  }

  async #open({ mode, keep, scene, payload, width, height, scheme, wait }: Params<'open'>): Promise<Answer> {
    const next = keep ? this.#opened : await OpenApp.start(this.#folder, mode);
    const { app, reporter } = next;
    next.limitWait(wait);
    try {
      const first = scene ?? (keep ? undefined : next.firstScene);
      if (payload !== undefined && first === undefined) throw new SessionError('invalid', 'A payload needs a scene.');
      if (scheme) await headless(next, 'set the scheme').setScheme(scheme);
      const ui = first === undefined ? await app.afterStep() : await app.open(first, payload);
      const lines = keep ? [] : [next.summary];
      const sized = ui ?? (keep ? reporter.window(undefined) : app.windows.at(-1));
      if (width ?? height) await sized?.resize({ width, height });
      lines.push(...(keep ? reporter.changes() : reporter.trees({})));
      if (ui) reporter.window(ui.id);
      // Only now, so that an open which fails leaves the session as it was.
      if (!keep) await this.#current?.close();
      this.#current = next;
      return answerOf(next, lines);
    } catch (error) {
      if (!keep) await next.close();
      throw error;
    }
  }

  async #snapshot({ window, target, column, show, ...budget }: Params<'snapshot'>): Promise<Answer> {
    const opened = this.#opened;
    const { app, reporter } = opened;
    await app.afterStep();
    if (show === 'changes') return answerOf(opened, reporter.changes(budget));
    if (window === undefined && target === undefined && show === 'tree')
      return answerOf(opened, reporter.trees(budget), 'No window is open.');
    const ui = reporter.window(window);
    if (show === 'menu') return answerOf(opened, [`menu bar of ${headingOf(ui)}`, ...formatMenu(await ui.menu())]);
    return answerOf(
      opened,
      reporter.tree(ui, budget, target === undefined ? undefined : findTarget(ui, target, column)),
    );
  }

  async #act(params: Params<'act'>): Promise<Answer> {
    const opened = this.#opened;
    const notes = await perform(opened.reporter.window(params.window), params);
    await opened.app.afterStep();
    return answerOf(opened, [...opened.reporter.changes(params), ...(notes ?? [])]);
  }

  async #advance({ milliseconds }: Params<'advance'>): Promise<Answer> {
    const opened = this.#opened;
    await headless(opened, 'move the clock').advance(milliseconds);
    return answerOf(opened, opened.reporter.changes());
  }

  async #screenshot({ window }: Params<'screenshot'>): Promise<Answer> {
    const opened = this.#opened;
    await opened.app.afterStep();
    const ui = opened.reporter.window(window);
    const png = (await ui.screenshot()).toString('base64');
    const { width, height } = ui.tree().bounds;
    return { ...answerOf(opened, [`${headingOf(ui)} size=${width}x${height}`]), png };
  }

  async #audit({ window }: Params<'audit'>): Promise<Answer> {
    const opened = this.#opened;
    await opened.app.afterStep();
    const windows: WindowDriver[] = window === undefined ? opened.app.windows : [opened.reporter.window(window)];
    const lines: string[] = [];
    for (const ui of windows) {
      const findings = await ui.audit();
      const addressOf = addressesIn(ui.snapshot().root);
      lines.push(`${headingOf(ui)} findings=${findings.length}`);
      for (const finding of findings.slice(0, MAX_FINDINGS))
        lines.push(oneLine(redactText(`${finding.rule} ${addressOf(finding)}: ${finding.message}`)));
      if (findings.length > MAX_FINDINGS) lines.push(`… ${findings.length - MAX_FINDINGS} more findings`);
    }
    return answerOf(opened, lines, 'No window is open.');
  }

  async #close({ window }: Params<'close'>): Promise<Answer> {
    if (window === undefined) {
      const ended = this.#current;
      this.#current = undefined;
      const isRunning = ended?.app instanceof RemoteApp && !ended.app.hasEnded;
      await ended?.close();
      return {
        text: `The session is closed.${isRunning ? ' The app is still running.' : ''}`,
        pending: false,
        windows: [],
      };
    }
    const opened = this.#opened;
    const { app, reporter } = opened;
    const ui = reporter.window(window);
    if (app instanceof RemoteApp && isLastFamily(app, ui))
      throw new SessionError('last-window', 'Closing it would leave no window, which ends the running app.');
    await ui.close();
    const held = app.windows.some(({ id }) => id === ui.id) ? [`Window ${ui.id} is holding the close.`] : [];
    return answerOf(opened, [...reporter.changes(), ...held]);
  }
}

function headless({ app }: OpenApp, purpose: string): HeadlessApp {
  if (app instanceof HeadlessApp) return app;
  throw new SessionError('unsupported', `A session cannot ${purpose} of a running app. Open it with mode "headless".`);
}

/** A window's children close with it. */
function isLastFamily({ windows }: RemoteApp, closing: WindowDriver): boolean {
  const family = new Set<number | undefined>([closing.id]);
  for (const { id, record } of windows) if (family.has(record.parent)) family.add(id);
  return family.size === windows.length;
}

function answerOf(opened: OpenApp, lines: readonly string[], otherwise = 'Nothing changed.'): Answer {
  const { app, pending } = opened;
  const text = [
    ...(lines.length > 0 ? lines : [otherwise]),
    ...opened.takeNotes(),
    ...(pending ? ['pending: work is still running. A snapshot with show "changes" waits for more.'] : []),
  ].join('\n');
  const windows = app.windows.map(({ id, scene, title, generation }) => ({
    id,
    scene,
    title: redactText(title),
    generation,
  }));
  return { text, pending, windows };
}
