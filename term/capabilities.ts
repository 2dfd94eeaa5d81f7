/** What can be learned about the terminal without asking it. */

/** Environment variables, as `Deno.env.toObject()` gives them. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** How many colours a terminal shows. */
export type ColourDepth = "true" | "256" | "16" | "none";

const TRUE_COLOUR_FLAG = /^(truecolor|24bit)$/i;
const TRUE_COLOUR_PROGRAM = /^(iTerm\.app|WezTerm|ghostty|vscode|Hyper)$/;
const TRUE_COLOUR_TERM = /direct|truecolor|24bit|kitty|ghostty|wezterm|alacritty|^foot|^contour/;
const COLOURLESS_TERM = /^(dumb|vt\d+)$|-(m|mono)$/;

/** The colour depth that the environment promises. `NO_COLOR` wins unless it is empty. */
export function colourDepth(env: Environment): ColourDepth {
  const { NO_COLOR, COLORTERM = "", TERM = "", TERM_PROGRAM = "" } = env;
  if (NO_COLOR || COLOURLESS_TERM.test(TERM)) return "none";
  // GNU Screen passes on the variables of the terminal around it, but not its true colour.
  const inScreen = TERM.startsWith("screen") && TERM_PROGRAM !== "tmux";
  const promised = TRUE_COLOUR_FLAG.test(COLORTERM) || TRUE_COLOUR_PROGRAM.test(TERM_PROGRAM);
  if (promised && !inScreen || TRUE_COLOUR_TERM.test(TERM)) return "true";
  return TERM.includes("256") || TERM_PROGRAM === "Apple_Terminal" ? "256" : "16";
}

/** Whether Escape still arrives when the mouse is asked for. GNU Screen would hold it until the next key. */
export const canShareMouse = (env: Environment): boolean => !env.STY;

/** Whether both standard input and standard output are a terminal. */
export function isInteractive(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

/**
 * Whether `deno task` or a package manager started this process. The shell then watches that wrapper,
 * and would wait for ever if the process stopped by itself.
 */
export function isWrapped(env: Environment): boolean {
  return env.INIT_CWD !== undefined || env.npm_execpath !== undefined;
}
