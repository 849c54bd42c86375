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
        try {
          const lines = text.split('\n');
          lines[0] = start + lines[0];
          for (const [index, line] of lines.entries()) {
            // The limit may rise with each line that is received.
            if (line.length > maxLength()) throw new RangeError();
            if (index < lines.length - 1) receive(JSON.parse(line));
            else start = line;
          }
        } catch {
          stream.destroy();
        }
      });
    },
    close: () => void stream.end(),
  };
}
