import type { Port } from '../protocol.ts';

/** The part of a socket that a port needs. */
export interface TextStream {
  write(text: string): unknown;
  on(event: 'data', listener: (text: string) => void): unknown;
  end(): unknown;
  destroy(): unknown;
}

/** A port that sends each batch as a line of JSON. Anything else that arrives, or a line past the limit, ends the stream. */
export function linePort(stream: TextStream, maxLength: () => number = () => Infinity): Port {
  return {
    post: (batch) => void stream.write(`${JSON.stringify(batch)}\n`),
    listen(receive) {
      let start = '';
      stream.on('data', (text) => {
        const lines = text.split('\n');
        lines[0] = start + lines[0];
        start = lines.pop() ?? '';
        try {
          if (start.length > maxLength()) throw new RangeError();
          for (const line of lines) receive(JSON.parse(line));
        } catch {
          stream.destroy();
        }
      });
    },
    close: () => void stream.end(),
  };
}
