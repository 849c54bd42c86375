import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { type ChannelContext, defineUtility, ServiceError } from 'casement/app';

if (existsSync(`${process.env['TEST_FILE']}.locked`)) throw new Error('The database is locked.');

export default defineUtility(() => {
  let waiting = 0;
  return {
    async query(what: string, { window, signal }: ChannelContext) {
      const file = process.env['TEST_FILE'] ?? '';
      if (what === 'native') return createCanvas(1, 1).toBuffer('image/png').toString('latin1', 1, 4);
      if (what === 'refuse') throw new ServiceError('not-found', 'No such row.', { row: 7 });
      if (what === 'throw') readFileSync(`${file}.missing`);
      if (what === 'crash') process.kill(process.pid, 'SIGKILL');
      if (what === 'uncaught') await new Promise(() => setImmediate(() => readFileSync(`${file}.missing`)));
      if (what === 'wait') {
        waiting++;
        await once(signal, 'abort');
        waiting--;
      }
      if (what === 'block') {
        writeFileSync(`${file}.blocked`, '');
        while (!existsSync(`${file}.released`)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      }
      return { pid: process.pid, window };
    },
    async rows(count: number, { emit, drain }: ChannelContext<number>) {
      for (let row = 0; row < count; row++) {
        emit(row);
        await drain();
      }
    },
    waits: () => waiting,
  };
});
