import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';
import { todos } from './todos.ts';

export const programs: ScenePrograms<typeof app> = { todos: () => todos };
