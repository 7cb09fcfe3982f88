// Solves each line of facelets with min2phase.js, and prints the microseconds taken and the solution.
import { performance } from "node:perf_hooks";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import min2phase from "min2phase.js";

min2phase.initFull();
const search = new min2phase.Search();
for await (const facelets of createInterface(stdin)) {
  const start = performance.now();
  const solution = search.solution(facelets, 21);
  stdout.write(`${Math.round(1000 * (performance.now() - start))} ${solution}\n`);
}
