import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { API, type Diagnostic, type Program, SymbolFlags } from 'typescript/sync';
import { ROOT } from '../root.ts';
import { pagesOf } from './pages.ts';
import { type Sample, samplesOf } from './samples.ts';

const GIVEN = join(import.meta.dirname, 'given');
const COMMON = join(GIVEN, 'common.ts');
const PUBLIC = join(GIVEN, 'public.ts');

/** A sample, and the file that it is compiled as. */
interface Module extends Sample {
  readonly page: string;
  readonly path: string;
}

/**
 * Compiles the samples of the manual in `root`, and gives each error as `page:line: message`.
 * CONTRIBUTING.md says where the names that a sample leaves out come from.
 */
export function checkSamples(root: string): string[] {
  // Within the package, where `casement` resolves to its public entry points.
  mkdirSync(join(ROOT, '.casement'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.casement', 'samples-'));
  const api = new API({ cwd: ROOT });
  try {
    const modules = pagesOf(root).flatMap((page) => modulesOf(root, page, folder));
    const sources = new Map(modules.map((module) => [module, sourcesFor(module, modules)]));
    const { options } = api.parseConfigFile(join(ROOT, 'scripts', 'tsconfig.json'));
    const load = (textOf: (module: Module) => string): Program => {
      for (const module of modules) writeFileSync(module.path, textOf(module));
      const files = new Set([...modules.map(({ path }) => path), ...[...sources.values()].flat()]);
      // Supplied imports do not say which names are types.
      return api.createProgram([...files], { ...options, verbatimModuleSyntax: false });
    };

    const bare = load(bodyOf);
    const importsOf = importer(bare);
    const texts = new Map(modules.map((each) => [each, bodyOf(each) + importsOf(each, sources.get(each) ?? [])]));
    bare.dispose();

    const program = load((module) => texts.get(module) ?? '');
    return modules.flatMap(({ page, path }) => {
      const syntax = program.getSyntacticDiagnostics(path);
      return (syntax.length > 0 ? syntax : program.getSemanticDiagnostics(path)).map(
        (error) => `${page}:${(error.startPosition?.line ?? 0) + 1}: ${describe(error)}`,
      );
    });
  } finally {
    api.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A page's samples share a folder, so they can import each other. Of two with one name, the first has it. */
function modulesOf(root: string, page: string, folder: string): Module[] {
  return samplesOf(join(root, page)).map((sample, index, all) => {
    const isFirst = all.findIndex(({ name }) => name === sample.name) === index;
    const name = sample.name ?? 'sample.ts';
    const path = join(folder, page, sample.name && isFirst ? name : name.replace(/ts$/, `${sample.line}.ts`));
    mkdirSync(dirname(path), { recursive: true });
    return { ...sample, page, path };
  });
}

/** A sample as a module, on the same lines as on its page. */
function bodyOf({ line, code, membersOf }: Module): string {
  const [open, close] = membersOf ? ['({', `}) satisfies Partial<${membersOf}>;`] : ['', ''];
  return `${open}${'\n'.repeat(line - 1)}${code}${close} export {};`;
}

/** The files that may supply what a sample leaves out, in order. One that imports Casement shows all its imports. */
function sourcesFor(module: Module, modules: readonly Module[]): string[] {
  const given = join(GIVEN, relative('docs', module.page).replace(/^\.\.[\\/]/, '')).replace(/md$/, 'ts');
  const own = existsSync(given) ? [given] : [];
  if (/from 'casement['/]/.test(module.code)) return own;
  const others = modules.filter((other) => other.page === module.page && other !== module);
  return [...own, ...others.map(({ path }) => path), COMMON, PUBLIC];
}

/** Writes imports for the words of a sample that one of its sources exports and that it does not declare itself. */
function importer(program: Program): (module: Module, sources: readonly string[]) => string {
  const { checker } = program.getProject();
  const exported = new Map<string, ReadonlySet<string>>();
  const exportsOf = (path: string): ReadonlySet<string> => {
    if (!exported.has(path)) {
      const file = checker.getSymbolOfSourceFile(path);
      exported.set(path, new Set(file ? checker.getExportsOfModule(file).map(({ name }) => name) : []));
    }
    return exported.get(path) ?? new Set();
  };
  return (module, sources) =>
    [...new Set(bodyOf(module).match(/[\w$]+/g))]
      .flatMap((word) => {
        const source = word !== 'default' && sources.find((path) => exportsOf(path).has(word));
        if (!source || checker.resolveName(word, SymbolFlags.All, program.getSourceFile(module.path), true)) return [];
        return `import { ${word} } from ${JSON.stringify(source)};`;
      })
      .join(' ');
}

function describe({ text, messageChain = [] }: Diagnostic): string {
  return [text, ...messageChain.map(describe)].join('\n').replaceAll('\n', '\n  ');
}
