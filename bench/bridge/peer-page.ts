import { exposeWorkloads, type Peer } from './workloads.ts';

type Echo = <Value>(value: Value) => Promise<Value>;

declare const peer: Peer;
declare const echoes: Record<'invoke' | 'remote', Echo>;

/** The floor: each value is one message on a port, with no id, no batch and no check. */
function barePort(): Echo {
  const { port1, port2 } = new MessageChannel();
  window.postMessage('port', '*', [port2]);
  const waiting: ((event: MessageEvent) => void)[] = [];
  let next = 0;
  port1.addEventListener('message', (event) => waiting[next++]?.(event));
  port1.start();
  return <Value>(value: Value) =>
    new Promise<Value>((resolve) => {
      waiting.push(({ data }: MessageEvent<Value>) => resolve(data));
      port1.postMessage(value);
    });
}

const echo = peer === 'port' ? barePort() : echoes[peer];
exposeWorkloads({ small: echo, large: echo });
