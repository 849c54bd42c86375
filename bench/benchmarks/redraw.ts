import { join } from 'node:path';
import { buildApp } from '../../cli/build-app.ts';
import { PEERS, REDRAW_FLOOR, TABLE, TABLE_APP } from '../grid/contenders.ts';
import { report, type Sample } from '../grid/report.ts';
import { CHANGE_EVENT, GRID_AREA, HEADER_HEIGHT, ROW_HEIGHT } from '../grid/setup.ts';
import { stepEachFrame } from '../grid/steps.ts';
import { checkGrid, rest, type Visit, visitGrids } from '../grid/visit.ts';
import { checkAccessibility } from '../harness/accessibility.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { BENCH } from '../harness/folders.ts';

const WARM_UP_MS = 400;
const MEASURED_MS = 1000;
/** The rows that are wholly in view. */
const PAGE = Math.floor((GRID_AREA.height - HEADER_HEIGHT) / ROW_HEIGHT) * ROW_HEIGHT;

const CONTENDERS = [TABLE, ...PEERS, REDRAW_FLOOR];

/** CPU per frame while all that a grid shows is new on every frame: by a jump of a page, and by a change of its data. */
export const redraw: Benchmark = { name: 'redraw', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, options: Options): Promise<void> {
  const manifest = { name: 'table', productName: 'Table', version: '0.0.0' };
  await buildApp({ root: join(BENCH, 'grid'), outDir: TABLE_APP, manifest });
  const contenders = CONTENDERS.filter(({ name }) => options.only?.includes(name) ?? true);
  const jumps: Sample[] = [];
  const changes: Sample[] = [];
  console.log(`redraw: a step a frame for ${MEASURED_MS} ms, CPU ms a frame, median of ${options.rounds}`);
  await visitGrids(electron, options, contenders, async (visit) => {
    const jump = new Workload(visit, `document.querySelector('${visit.contender.scroller}').scrollTop += ${PAGE}`);
    const warmUp = (): Promise<void> => jump.run(WARM_UP_MS);
    // The floor changes nothing that a screen reader would be told of.
    await (visit.contender === REDRAW_FLOOR ? warmUp() : checkAccessibility(visit.page, visit.accessibility, warmUp));
    jumps.push(await jump.measure());
    await checkGrid(visit, 'jump', jump.steps * PAGE);

    const change = new Workload(visit, `dispatchEvent(new Event('${CHANGE_EVENT}'))`);
    await change.run(WARM_UP_MS);
    changes.push(await change.measure());
    await checkGrid(visit, 'change', jump.steps * PAGE, change.steps);
  });
  console.log(`Jump a page each frame\n\n${report(contenders, jumps)}`);
  console.log(`Change every visible cell each frame\n\n${report(contenders, changes)}`);
}

/** A statement that a page runs once a frame. */
class Workload {
  /** How often it has run in all. */
  steps = 0;

  constructor(
    private readonly visit: Visit,
    private readonly statement: string,
  ) {}

  async run(milliseconds: number): Promise<void> {
    this.steps += await stepEachFrame(this.visit.page, this.statement, milliseconds);
    await rest(this.visit);
  }

  async measure(): Promise<Sample> {
    const { page, contender, accessibility } = this.visit;
    const before = this.steps;
    const cpu = await measureCpu(page.devTools, () => this.run(MEASURED_MS));
    const frames = this.steps - before;
    return { contender, accessibility, cpu, frames, perSecond: (frames * 1000) / MEASURED_MS };
  }
}
