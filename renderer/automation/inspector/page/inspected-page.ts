import {
  type InspectedMethods,
  INSPECTOR_LANE,
  type Picked,
} from '../../../../shared/automation/inspector/protocol.ts';
import { redactText } from '../../../../shared/secrets/redact-text.ts';
import { splitPort } from '../../../../shared/automation/split-port.ts';
import { systemClock } from '../../../../shared/clock.ts';
import { type Handlers, serve } from '../../../../shared/host/automation/serve.ts';
import { streamTo } from '../../../../shared/host/host-service-bridge.ts';
import type { SemanticsNodeId } from '../../../../shared/semantics.ts';
import type { PageExtension } from '../../../runtime/extension.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import { inspect } from './inspection.ts';
import { logMessages } from './message-log.ts';
import { nodesAt } from './nodes.ts';
import type { Highlight, Overlay } from './overlay.ts';
import { Recorder } from './recorder.ts';
import { watchSecrets } from './secrets.ts';

/** Answers the inspector's calls to a page. */
export function inspectedPage(overlay: Overlay): PageExtension {
  return (port, started) => {
    const { bridge, automation } = splitPort(port, INSPECTOR_LANE);
    serve<InspectedMethods>(
      automation,
      started.then((driver) => handlersOf(driver, overlay)),
    );
    return bridge;
  };
}

function handlersOf(driver: HostRuntimeDriver, overlay: Overlay): Handlers<InspectedMethods> {
  const passwords = watchSecrets(driver);
  return {
    inspect: (_, call) => streamTo(call, (emit) => inspect(driver, passwords, systemClock, emit)),
    log: (_, call) => streamTo(call, (emit) => logMessages(driver, passwords, systemClock, emit)),
    record: (_, call) => streamTo(call, (emit) => driver.observe(new Recorder(driver, passwords, emit))),
    pick: (_, call) => streamTo(call, (emit) => pick(driver, overlay, emit)),
    highlight: (key, call) => streamTo(call, () => follow(driver, overlay.highlight(), () => key).stop),
  };
}

function pick(driver: HostRuntimeDriver, overlay: Overlay, emit: (picked: Picked) => void): () => void {
  let hovered: SemanticsNodeId | undefined;
  const { draw, stop } = follow(driver, overlay.highlight(), () => hovered);
  const release = overlay.capturePointer({
    moved(point) {
      hovered = point && nodesAt(driver, point)[0]?.key;
      draw();
    },
    ended: (point) => emit({ key: point && nodesAt(driver, point)[0]?.key }),
  });
  return () => {
    release();
    stop();
  };
}

/** Keeps a highlight on a node as it moves. */
function follow(
  driver: HostRuntimeDriver,
  highlight: Highlight,
  keyOf: () => SemanticsNodeId | undefined,
): { draw(this: void): void; stop(this: void): void } {
  const { semantics } = driver.runtime;
  const draw = (): void => {
    const [node] = semantics.path(keyOf());
    const bounds = semantics.boundsOf(node?.key);
    if (!node || !bounds) return highlight.hide();
    const size = `${Math.round(bounds.width)} × ${Math.round(bounds.height)}`;
    highlight.show(bounds, redactText([node.role, node.id, size].filter(Boolean).join(' · ')));
  };
  const stopObserving = driver.observe({ isPassive: true, committed: draw });
  draw();
  return {
    draw,
    stop() {
      stopObserving();
      highlight.hide();
    },
  };
}
