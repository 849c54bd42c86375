import { join, relative } from 'node:path';
import { DEVELOPMENT_BUILD, ENVIRONMENT } from '../../../shared/automation/protocol.ts';

/** Where the source of a development build is. `casement dev` builds into a temporary folder, and so has to say. */
export function sourceFolder(build: string, env: NodeJS.ProcessEnv): string {
  return env[ENVIRONMENT.source] ?? join(build, relative(DEVELOPMENT_BUILD, '.'));
}
