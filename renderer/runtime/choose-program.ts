import type { App, PayloadOf } from '../../shared/app.ts';
import { unwrap } from '../../shared/errors.ts';
import type { Channel } from '../../shared/host/channel.ts';
import type { MethodOutput, WindowBoot } from '../../shared/services.ts';
import { crashScreen } from './crash-screen.ts';
import { extensionPrograms } from './extension.ts';
import { readCheckpoint } from './persist.ts';
import type { AnyProgram, ProgramFor } from './program.ts';

type Loader<Payload> = () => ProgramFor<Payload> | Promise<ProgramFor<Payload>>;

/** The program of each scene of an app, loaded when a window needs it. */
export type ScenePrograms<A extends App> = { readonly [Id in keyof A['scenes']]: Loader<PayloadOf<A['scenes'][Id]>> };

/** The programs of any app. */
export type AnyPrograms = Readonly<Record<string, Loader<never>>>;

/** The program that a window is to run, with an `init` that starts from the checkpoint if there is one. */
export async function chooseProgram(programs: AnyPrograms, boot: WindowBoot, bridge: Channel): Promise<AnyProgram> {
  if (boot.isCrashLooping) return crashScreen;
  let program: AnyProgram;
  try {
    const loaded = await (extensionPrograms.get(boot.scene) ?? programs[boot.scene])?.();
    if (!loaded) throw new Error(`runScenes has no program for scene "${boot.scene}".`);
    // Main has checked the payload against the schema from which the program's payload type comes.
    program = loaded as AnyProgram;
  } catch (error) {
    // Failing again at the start has the error panel say why.
    const init = (): never => {
      throw error;
    };
    return { ...crashScreen, init };
  }
  if (!boot.checkpoint) return program;

  const { persist } = program;
  const read = readCheckpoint(persist, boot.checkpoint);
  if (persist && 'kept' in read) return { ...program, init: (_, env) => persist.restore(read.kept, env) };
  const payload = unwrap(await bridge.call('page.refuseCheckpoint', read)) as MethodOutput<'page.refuseCheckpoint'>;
  return { ...program, init: (_, env) => program.init(payload?.value, env) };
}
