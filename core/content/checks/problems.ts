/** What every check of the content gives. */
import type { Content } from "../schema.ts";
import type { KeyPath } from "../toml.ts";

/** What is wrong, and where. A check sees what a schema cannot: whether the entries fit each other. */
export type Problem = [path: KeyPath, problem: string];

export type Problems = Iterable<Problem>;

export type Check = (content: Content) => Problems;
