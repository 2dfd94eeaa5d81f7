/** The npm peers. They stay out of deno.json, because Deno downloads all that it lists for every player. */
export { FOV, Lighting, Path } from "npm:rot-js@2.2.1";
export { default as terminalKit } from "npm:terminal-kit@3.1.4";
