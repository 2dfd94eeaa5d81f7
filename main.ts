#!/usr/bin/env -S deno run --quiet --no-config --no-lock --v8-flags=--max-semi-space-size=4,--heap-growing-percent=25 --no-prompt --allow-read --allow-env --allow-write=/
import { main } from "./ui/mod.ts";

Deno.exit(await main(Deno.args));
