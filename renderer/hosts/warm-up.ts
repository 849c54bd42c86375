import { Check } from 'lucide';
import { systemClock } from '../../shared/clock.ts';
import { Channel } from '../../shared/host/channel.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import type { WindowBoot } from '../../shared/services.ts';
import { DEFAULT_APPEARANCE } from '../../shared/theme.ts';
import type { RendererProvider } from '../paint/renderer.ts';
import type { AnyProgram } from '../runtime/program.ts';
import { startWindow } from '../runtime/start-window.ts';
import { FONTS } from '../text/font.ts';
import { column, row } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import { scroll } from '../widgets/scroll.ts';
import { text } from '../widgets/text.ts';
import { DomSurface } from './dom-surface.ts';

const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => index + 32));
const ROWS = 40;

const rehearsal: AnyProgram = {
  init: () => [undefined],
  update: (model) => [model],
  view: () =>
    column({ role: 'main', grow: 1 }, [
      ...Object.values(FONTS).map((font) => text({ font }, PRINTABLE)),
      scroll(
        { label: 'Rehearsal', grow: 1, background: 'background', autofocus: true },
        Array.from({ length: ROWS }, (_, index) =>
          row({ padding: 4, gap: 4, align: 'center', borderBottom: 'rule' }, [
            text({ grow: 1, lines: 1 }, PRINTABLE.slice(index)),
            button({ label: String(index), icon: Check, onPress: index }),
          ]),
        ),
      ),
    ]),
};

const boot: WindowBoot = {
  window: 0,
  scene: 'rehearsal',
  title: '',
  size: { width: 800, height: 600 },
  payload: undefined,
  checkpoint: undefined,
  isCrashLooping: false,
  generation: 0,
  platform: 'linux',
  appearance: DEFAULT_APPEARANCE,
};

/**
 * Draws a throw-away view in a spare, on a surface and against a host of its own. Most of a first frame's time goes into
 * compiling the passes and preparing fonts, and both outlast the view. It is gone again before the page next paints.
 */
export async function warmUp(providers: readonly RendererProvider<DomSurface>[]): Promise<void> {
  const [near, far] = linkedPorts();
  const host = new Channel(far, { answer: () => boot });
  const surface = new DomSurface();
  const driver = await startWindow({
    port: near,
    surface,
    providers,
    programs: { rehearsal: () => rehearsal },
    clock: systemClock,
  });
  // A canvas only records what is drawn on it until something needs its pixels.
  for (const canvas of surface.root.querySelectorAll('canvas'))
    void createImageBitmap(canvas).then((bitmap) => bitmap.close());
  // Lays out the shadow, whose text has a font of its own.
  surface.root.getBoundingClientRect();
  driver.dispose();
  host.close();
  surface.root.remove();
}
