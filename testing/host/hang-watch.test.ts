import { expect, test } from 'vitest';
import { hangWatch } from '../../shared/host/hang-watch.ts';
import { setUp } from './host.fixture.ts';

async function watch(behaviour) {
  const { host, clock, connect, pass } = setUp();
  const native = Object.assign(await connect('home'), { behaviour });
  const offers = [];
  const hung = (signal) => new Promise((wait) => offers.push({ signal, wait }));
  const used = hangWatch(clock, () => host.slots.get(1)?.channel, hung);
  const useAndWait = async () => {
    used();
    used();
    for (const milliseconds of [1000, 10_000, 0]) await pass(milliseconds);
  };
  return { native, offers, pass, useAndWait };
}

test('a page that answers is left alone', async () => {
  const { offers, useAndWait } = await watch('agrees');
  await useAndWait();
  expect(offers).toEqual([]);
});

test('a hung page is reported once it is used, and again only after the user has chosen to wait', async () => {
  const { offers, pass, useAndWait } = await watch('hangs');
  await pass(60_000);
  expect(offers).toEqual([]);
  await useAndWait();
  await useAndWait();
  expect(offers).toHaveLength(1);
  offers[0].wait();
  await pass();
  await useAndWait();
  expect(offers).toHaveLength(2);
});

test('the offer is withdrawn when the page goes', async () => {
  const { native, offers, pass, useAndWait } = await watch('hangs');
  await useAndWait();
  expect(offers[0].signal.aborted).toBe(false);
  native.report({ type: 'crashed', reason: 'oom' });
  await pass();
  expect(offers[0].signal.aborted).toBe(true);
});
