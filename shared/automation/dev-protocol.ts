/** Why a build failed. */
export interface BuildProblem {
  /** The file from the app's folder, with the line and the column if they are known: `views/list.ts:12:5`. */
  readonly place: string | undefined;
  readonly message: string;
  /** The line of source that is at fault. */
  readonly source: string | undefined;
}

/** One build of an app's page, as URLs. Each names its content, so what did not change keeps its URL. */
export interface PageCode {
  readonly entry: string;
  /** The style sheets, the workers' scripts and all else that is no module. */
  readonly assets: readonly string[];
}

/** What every window is to show. */
export interface DevState {
  /** The last build that succeeded. */
  readonly code: PageCode | undefined;
  readonly problems: readonly BuildProblem[];
}

/** The calls that a page answers under `casement dev`. */
export interface HotPageMethods {
  /** Answers once the state is drawn. */
  show(state: DevState): void;
  /** Sends the checkpoint, and says whether the window has unsaved work that no checkpoint holds. */
  prepareToEnd(input: undefined): boolean;
  /** Loads the page again. */
  restart(input: undefined): void;
}

/** The calls that main answers for the command. */
export interface DevAppMethods {
  show(state: DevState): void;
  /** Ends the app so that the next one resumes it, or answers that the user refused. Progress means that they are being asked. */
  endForRestart(input: undefined): 'ending' | 'refused';
}

/** The calls that the command answers for main. */
export interface DevCommandMethods {
  /** The app's main code has loaded, and it is the only instance. */
  started(input: undefined): void;
}

/**
 * The pipe that joins the command to main, as a file descriptor of main's. Node's own channel to a child would do, but
 * its variable reaches Chromium's other processes, and crashes that of DevTools.
 */
export const COMMAND_FD = 3;

/** The lane of a page's port that carries HotPageMethods. */
export const HOT_LANE = 'hot';

/** The name of the `<meta>` from which a page that is loading takes its PageCode. */
export const CODE_META = 'casement-code';
