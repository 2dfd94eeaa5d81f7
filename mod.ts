/**
 * HEXWORK as a library: start a run, send it actions, read the View, verify a demo.
 *
 * ```ts
 * const content = await loadContent(CONTENT_FILES);
 * const delver = { seed: "7", name: "Ada", ancestry: "mudborn", calling: "lampbearer" };
 * const run = Run.start(content, identityOf(content, delver));
 * run.dispatch({ verb: "step", direction: 0 });
 * while (!run.view.ready) run.tick();
 * ```
 *
 * @module
 */
export { CONTENT_FILES } from "./assets/mod.ts";
export {
  type Action,
  COMPASS,
  type Content,
  type Demo,
  type Fact,
  Fault,
  identityOf,
  isRefusal,
  loadContent,
  playDemo,
  Run,
  type View,
} from "./core/mod.ts";
export { decodeDemo, encodeDemo } from "./save/mod.ts";
