/** All that faces a user: the command line, the controller, the screens, the pilot and scripts. */
export { main } from "./cli/main.ts";
