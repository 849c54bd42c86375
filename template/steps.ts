export const STEPS = [
  { id: 'edit', label: 'Change a view', description: 'Edit checklist.ts while the app runs.' },
  { id: 'share', label: 'Open a second window', description: 'The summary follows what you tick here.' },
  { id: 'test', label: 'Run the tests', description: '“npm test” works the app headless, then in Electron.' },
  { id: 'package', label: 'Package the app', description: '“npm run package” writes an installer to dist.' },
];
