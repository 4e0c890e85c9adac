#!/usr/bin/env node
import { runWatched } from "./watcher.js";

const words = process.argv.slice(2);
const isInstant = words.length === 0 || words.some((word) => /^(?:--help|-h|--version|-V)$/.test(word));
// A debugger or profiler would see only the watcher.
const isObserved = process.execArgv.some((flag) => /^--(?:inspect|prof|cpu-prof|heap-prof)/.test(flag));

const hasRun = !isInstant && !isObserved && (await runWatched(new URL("program.js", import.meta.url), words));
if (!hasRun) await import("./program.js");
