export * from '../testing/electron.ts';
