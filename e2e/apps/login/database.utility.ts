import { defineUtility } from 'casement/app';

export default defineUtility(() => ({
  connect: (password: string) =>
    new Promise<undefined>(() => {
      setImmediate(() => {
        throw new Error(`The database refuses ${password}`);
      });
    }),
}));
