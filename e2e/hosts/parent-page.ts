import type { Page } from '@playwright/test';
import { expect } from '../expect.ts';
import { appMessage } from '../../shared/embedded/from-app.ts';

/** Runs in the parent page. It starts the app, keeps a clipboard, and records all that it hears. */
function embed(src) {
  const frame = Object.assign(document.createElement('iframe'), { src });
  frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0';
  const { origin } = new URL(src);
  const send = (message) => frame.contentWindow.postMessage(JSON.stringify(message), origin);
  const heard = [];
  let clipboard = {};
  addEventListener('message', ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    const message = JSON.parse(data);
    heard.push(message);
    const answer = (value) => send({ type: 'response', id: message.id, result: { status: 'success', value } });
    if (message.type === 'ready') send({ type: 'start', version: 1 });
    if (message.method === 'clipboard.write') answer(void (clipboard = message.input));
    if (message.method === 'clipboard.readText') answer(clipboard.text);
  });
  Object.assign(globalThis, { send, heard });
  document.body.replaceChildren(frame);
  return new Promise((resolve) => frame.addEventListener('load', () => resolve(undefined)));
}

/** A page that embeds a test app from another origin. */
export class ParentPage {
  readonly app;

  constructor(
    readonly page: Page,
    readonly src: string,
  ) {
    this.app = page.frameLocator('iframe');
  }

  /** Puts the app in a new frame. */
  load() {
    return this.page.evaluate(embed, this.src);
  }

  send(...messages) {
    return this.page.evaluate((all) => all.forEach((message) => globalThis.send(message)), messages);
  }

  /** The messages so far, each of which must fit the published contract with nothing left over. */
  async heard(type?: string) {
    const all = await this.page.evaluate(() => globalThis.heard);
    for (const message of all) expect(appMessage.parse(message)).toEqual(message);
    return all.filter((message) => type === undefined || message.type === type);
  }

  /** Waits until the latest message of a type matches, and gives it. */
  async latest(type: string, expected = {}) {
    await expect.poll(async () => (await this.heard(type)).at(-1)).toMatchObject(expected);
    return (await this.heard(type)).at(-1);
  }

  /** The tree that the commits add up to, by id. */
  async nodes() {
    const nodes = new Map();
    for (const commit of await this.heard('semantics')) {
      if (commit.kind === 'full') nodes.clear();
      for (const key of commit.removed ?? []) nodes.delete(key);
      for (const node of commit.nodes ?? commit.changed) nodes.set(node.key, node);
    }
    return Object.fromEntries([...nodes.values()].map((node) => [node.id ?? node.key, node]));
  }
}
