/**
 * The Unicode libraries, loaded when they are first needed. Their tables take a quarter of a launch to
 * build, and most screens are plain ASCII. This is CommonJS because `require` is the only way to load
 * late and without waiting that `deno bundle` understands.
 */
module.exports = {
  /** @returns {typeof import("string-width").default} */
  loadStringWidth: () => require("string-width").default,
  /** @returns {typeof import("wrap-ansi").default} */
  loadWrapAnsi: () => require("wrap-ansi").default,
};
