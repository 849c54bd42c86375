import { mirror } from '../layout/mirror.ts';
import type { DrawCommand } from './draw-command.ts';

const OPPOSITE = { start: 'end', center: 'center', end: 'start' } as const;

/** Commands as they are drawn in a mirrored widget. Glyphs keep their shape, and so do paths that point nowhere. */
export function mirrorCommands(commands: readonly DrawCommand[], width: number): DrawCommand[] {
  return commands.map((original) => {
    const command = mirror(original, width);
    switch (command.type) {
      case 'image':
      case 'rect':
        return command;
      case 'text':
        return { ...command, align: OPPOSITE[command.align ?? 'start'] };
      case 'path':
        return command.directional ? { ...command, flipped: !command.flipped } : command;
      case 'clip':
        return {
          ...command,
          commands: command.physical
            ? moved(command.commands, command.x - original.x)
            : mirrorCommands(command.commands, width),
        };
    }
  });
}

function moved(commands: readonly DrawCommand[], dx: number): DrawCommand[] {
  return commands.map((command) => ({
    ...command,
    x: command.x + dx,
    ...(command.type === 'clip' && { commands: moved(command.commands, dx) }),
  }));
}
