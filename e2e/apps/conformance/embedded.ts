import { runEmbedded } from 'casement/web';
import { app } from './app.ts';
import { programs } from './programs.ts';

// A real app names its origins outright. The tests' servers get their ports only when they start.
const parentOrigins = new URLSearchParams(location.search).getAll('parent');

runEmbedded(app, programs, { parentOrigins });
