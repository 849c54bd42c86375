import { mirror } from '../layout/mirror.ts';
import type { DrawCommand } from './draw-command.ts';
import { type Matrix, multiply, translation } from './matrix.ts';

const OPPOSITE = { start: 'end', center: 'center', end: 'start' } as const;

/** Commands as they are drawn in a mirrored widget. Glyphs keep their shape, and so do paths that point nowhere. */
export function mirrorCommands(commands: readonly DrawCommand[], width: number): DrawCommand[] {
  return commands.map((original) => {
    if (original.type === 'shape') return { type: 'group', transform: flip(width), commands: [original] };
    if (original.type === 'group') {
      // The group is flipped, and its mirrored commands are flipped back, so that its text still reads.
      const inner: DrawCommand = { type: 'group', transform: flip(0), commands: mirrorCommands(original.commands, 0) };
      return {
        ...original,
        extent: undefined,
        transform: multiply(flip(width), original.transform),
        commands: [inner],
      };
    }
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

function flip(width: number): Matrix {
  return [-1, 0, 0, 1, width, 0];
}

function moved(commands: readonly DrawCommand[], dx: number): DrawCommand[] {
  return commands.map((command) =>
    command.type === 'shape' || command.type === 'group'
      ? { type: 'group', transform: translation(dx, 0), commands: [command] }
      : {
          ...command,
          x: command.x + dx,
          ...(command.type === 'clip' && { commands: moved(command.commands, dx) }),
        },
  );
}
