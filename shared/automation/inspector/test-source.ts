import type { Point } from '../../geometry.ts';
import type { WindowId } from '../../windows.ts';
import { literal, quoted } from './literal.ts';
import type { Address, RecordedStep } from './steps.ts';

/** Which entry point a test uses: `casement/testing` or `casement/playwright`. */
export type Flavour = 'headless' | 'playwright';

/** The names by which each runner finds a test. */
export const TEST_FILES: Readonly<Record<Flavour, string>> = {
  headless: 'recorded.test.ts',
  playwright: 'recorded.spec.ts',
};

type WindowStep = RecordedStep & { readonly type: 'window' };

const OPENINGS: Readonly<Record<Flavour, readonly string[]>> = {
  headless: [
    "import { launchHeadless } from 'casement/testing';",
    "import { onTestFinished, test } from 'vitest';",
    "import { app as contract } from './app.ts';",
    "import { programs } from './programs.ts';",
    '',
    "test('recorded run', async () => {",
    '  const app = launchHeadless(contract, programs);',
    '  onTestFinished(() => app.close());',
  ],
  playwright: ["import { test } from 'casement/playwright';", '', "test('recorded run', async ({ app }) => {"],
};

const HELPERS = {
  at: [
    'function at({ bounds }: { bounds: { x: number; y: number } }, x: number, y: number) {',
    '  return { x: bounds.x + x, y: bounds.y + y };',
    '}',
  ],
  secret: [
    'function secret(name: string) {',
    '  const value = process.env[name];',
    '  if (value === undefined) throw new Error(`Set ${name} in the environment.`);',
    '  return value;',
    '}',
  ],
};

/** The steps that a test has: all but the windows that it has no use for, apart from the primary one. */
export function usedSteps(steps: readonly RecordedStep[]): RecordedStep[] {
  const used = usedWindows(steps);
  return steps.filter((step) => step.type !== 'window' || step.how === 'primary' || used.has(step.window));
}

/** A recording as a test file. Whatever the user typed or the app showed appears only in string literals. */
export function testSource(steps: readonly RecordedStep[], flavour: Flavour): string {
  const writer = new StepWriter(steps, flavour);
  const body = usedSteps(steps).flatMap((step) => writer.lines(step).map((line) => `  ${line}`));
  const helpers = [...writer.helpers].flatMap((name) => ['', ...HELPERS[name]]);
  return [...OPENINGS[flavour], ...body, '});', ...helpers, ''].join('\n');
}

class StepWriter {
  readonly helpers = new Set<keyof typeof HELPERS>();
  readonly #flavour: Flavour;
  readonly #used: ReadonlySet<WindowId>;
  readonly #windows: readonly WindowStep[];
  readonly #variables = new Map<WindowId, string>();
  readonly #secrets = new Set<string>();

  constructor(steps: readonly RecordedStep[], flavour: Flavour) {
    this.#flavour = flavour;
    this.#used = usedWindows(steps);
    this.#windows = steps.filter((step) => step.type === 'window');
  }

  lines(step: RecordedStep): string[] {
    const lacksId = 'target' in step && !('id' in step.target);
    return [
      ...(lacksId ? ['// This node has no unique id, so it is found by role and name.'] : []),
      ...this.#code(step),
    ];
  }

  #code(step: RecordedStep): string[] {
    const window = this.#variables.get(step.window) ?? 'window';
    const call = (method: string, ...args: string[]): string[] => [`await ${window}.${method}(${args.join(', ')});`];
    const found = ({ role, name, index }: Exclude<Address, { id: string }>): string =>
      `${window}.find(${literal({ role, name })})[${index}]`;
    const node = (target: Address): string => ('id' in target ? quoted(target.id) : `${found(target)}!`);
    const at = (target: Address, { x, y }: Point): string => {
      this.helpers.add('at');
      return `at(${'id' in target ? `${window}.node(${node(target)})` : node(target)}, ${x}, ${y})`;
    };
    switch (step.type) {
      case 'window':
        return this.#window(step);
      case 'click': {
        const options = literal({ clicks: step.clicks > 1 ? step.clicks : undefined, ...step.modifiers });
        return call(
          'click',
          step.at ? at(step.target, step.at) : node(step.target),
          ...(options === '{}' ? [] : [options]),
        );
      }
      case 'drag':
        return call('drag', at(step.target, step.from), at(step.target, step.to));
      case 'fill':
        return call('fill', node(step.target), step.text === undefined ? this.#secret(step.target) : quoted(step.text));
      case 'keys':
        return call('keys', ...step.keys.map(quoted));
      case 'act':
        return step.action.type === 'activate'
          ? call('press', node(step.target))
          : call('act', node(step.target), literal(step.action));
      case 'choose':
        return call('choose', quoted(step.command));
      case 'expect': {
        const { target, query } = step;
        if ('id' in target) return call('waitFor', node(target), literal(query));
        const matching = `${window}.find(${literal({ role: target.role, ...query })})`;
        return [`await app.waitFor(() => ${matching}.some(({ key }) => key === ${found(target)}?.key));`];
      }
      case 'drop':
        return ['// Files were dropped here, which a recording cannot repeat.'];
      case 'close':
        return call('close');
    }
  }

  #window(step: WindowStep): string[] {
    const { window, scene, how } = step;
    const stem = `${camelCase(scene)}Window`.replace(/^\d/, '_$&').replace(/^W/, 'the$&');
    const name = unique(stem, '', new Set(this.#variables.values()));
    this.#variables.set(window, name);
    // A real app has opened its primary scene by itself.
    const opens = how === 'open' || how === 'needs-payload' || (how === 'primary' && this.#flavour === 'headless');
    const binding = this.#used.has(window) ? `const ${name} = ` : '';
    return [
      ...(how === 'needs-payload' ? ['// This window was open before the recording began. Add its payload.'] : []),
      `${binding}await ${opens ? `app.open(${quoted(scene)})` : this.#awaited(step)};`,
    ];
  }

  /** `app.window` gives a scene's newest window, so where there are several, each is found as the next after the last. */
  #awaited(step: WindowStep): string {
    const alike = this.#windows.filter(({ scene }) => scene === step.scene);
    if (alike.length === 1) return `app.window(${quoted(step.scene)})`;
    const last = alike.slice(0, alike.indexOf(step)).findLast(({ window }) => this.#used.has(window));
    const isNext = `each.scene === ${quoted(step.scene)}${last ? ` && each.id > ${this.#variables.get(last.window)}.id` : ''}`;
    return `app.waitFor(() => app.windows.find((each) => ${isNext}))`;
  }

  /** A step does not know its secret, so it cannot tell whether an earlier one was the same. Each has its own variable. */
  #secret(target: Address): string {
    this.helpers.add('secret');
    const words = wordsOf('id' in target ? target.id : (target.name ?? ''));
    const stem = ['CASEMENT', ...(words.length > 0 ? words : ['secret'])].join('_').toUpperCase();
    const name = unique(stem, '_', this.#secrets);
    this.#secrets.add(name);
    return `secret(${quoted(name)})`;
  }
}

/** The windows that have a step, and those that open by themselves and must be told from a later one that has. */
function usedWindows(steps: readonly RecordedStep[]): Set<WindowId> {
  const used = new Set(steps.filter(({ type }) => type !== 'window').map(({ window }) => window));
  const awaited = new Set<string>();
  for (const { window, scene, how } of steps.filter((step) => step.type === 'window').reverse()) {
    if (awaited.has(scene) && (how === 'appeared' || how === 'primary')) used.add(window);
    if (how === 'appeared' && used.has(window)) awaited.add(scene);
  }
  return used;
}

/** The stem, or else the stem with the first number from 2 that gives a free name. */
function unique(stem: string, separator: string, taken: ReadonlySet<string>): string {
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}${separator}${count}`;
  return name;
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z\d]+/g) ?? [];
}

function camelCase(text: string): string {
  return wordsOf(text)
    .map((word, index) => (index === 0 ? word.charAt(0).toLowerCase() : word.charAt(0).toUpperCase()) + word.slice(1))
    .join('');
}
