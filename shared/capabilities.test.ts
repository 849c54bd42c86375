import { expect, test } from 'vitest';
import { probeServices, unavailable } from './capabilities.ts';
import { SERVICE_NAMES } from './services.ts';

test('every service is listed, as its host and its probe say', async () => {
  const services = await probeServices((name) => name !== 'files', {
    tray: () => unavailable('No tray.'),
    links: () => Promise.reject(new Error('Broken.')),
  });
  expect(Object.keys(services)).toEqual(SERVICE_NAMES);
  expect(services).toMatchObject({
    clipboard: { available: true },
    files: { available: false },
    tray: { available: false, reason: 'No tray.' },
    links: { available: false, reason: 'Broken.' },
  });
});
