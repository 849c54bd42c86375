import type { Page } from '@playwright/test';
import { expect } from '../expect.ts';

/** The app `e2e/apps/conformance`, running on one host. */
export interface HostAdapter {
  /** What the capability summary may give as the window system. */
  readonly systems: readonly string[];
  readonly opensWindows: boolean;
  fill(id: string, text: string): Promise<void>;
  press(id: string): Promise<void>;
  /** A label's text, or a field's value. */
  read(id: string): Promise<string>;
  /** Changes what the system asks for. */
  setScheme(scheme: 'light' | 'dark'): Promise<void>;
  /** Ends the app in good order, and starts it again on what it stored. */
  restart(): Promise<void>;
}

/** The part of an adapter that is the same wherever there is a shadow. It takes a page or a frame locator. */
export function inShadow(page: () => Pick<Page, 'getByTestId'>): Pick<HostAdapter, 'fill' | 'press' | 'read'> {
  return {
    fill: (id, text) => page().getByTestId(id).fill(text),
    press: (id) => page().getByTestId(id).click(),
    read: (id) =>
      page()
        .getByTestId(id)
        .evaluate((element) => element.value ?? element.textContent),
  };
}

export const shown = async (host, id) => JSON.parse(await host.read(id));

/** Starts calls, each as `[name, ...arguments]`, in one update. */
export async function begin(host, ...calls) {
  await host.fill('request', JSON.stringify(calls));
  await host.press('run');
}

export async function results(host, count = 1) {
  await expect.poll(() => shown(host, 'results')).toHaveLength(count);
  return shown(host, 'results');
}

/** Makes one call, and gives its result. */
export async function call(host, ...request) {
  await begin(host, request);
  return (await results(host))[0];
}

export const failure = (code, text = '') => ({
  status: 'failure',
  error: { code, message: expect.stringContaining(text) },
});
