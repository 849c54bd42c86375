import { expect, test } from 'vitest';
import { parentTransport } from './parent-transport.ts';

test.each(['*', 'wss://portal.example.com', 'https://portal.example.com:99999', 'https://portal.example.com/'])(
  'a parent at %s is refused by name',
  (origin) => expect(() => parentTransport([origin])).toThrow(`lists "${origin}"`),
);
