import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    sample: { title: 'Sample', width: 640, height: 480 },
    plain: { title: 'Plain', width: 600, height: 420 },
    // Its pages have a host of their own. Nothing connects to the origin.
    apart: { title: 'Apart', width: 600, height: 420, origins: ['https://example.invalid'] },
  },
  primary: 'sample',
});
