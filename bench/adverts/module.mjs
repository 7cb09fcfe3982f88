// Benchmarks the page's adverts module on the pack read from standard input.
import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import { argv, stdin, stdout } from "node:process";
import { buffer } from "node:stream/consumers";
import "../../static/generated/wasm_exec.js";

const go = new globalThis.Go();
const { instance } = await globalThis.WebAssembly.instantiate(await readFile(".cache/wasm/features.wasm"), go.importObject);
void go.run(instance);

function measureCall(name, input, file = new Uint8Array()) {
  const start = performance.now();
  const { error } = globalThis.callGo(name, JSON.stringify(input), file);
  if (error) throw new Error(error);
  return performance.now() - start;
}

function printTimings(label, run) {
  const [first, ...later] = Array.from({ length: 16 }, run);
  stdout.write(`in WebAssembly, ${label}: ${first.toFixed(0)} ms at first, then ${later.sort((a, b) => a - b)[7].toFixed(0)} ms\n`);
}

const pack = await buffer(stdin);
const source = { text: await readFile(argv[2], "utf8") };
measureCall("loadIndex", null, await readFile("internal/taxonomy/index/builtin.index"));
measureCall("rankAdverts", { source, pile: "shared", top: 10 }); // as the page does while the pool downloads
printTimings("unpacking", () => measureCall("updatePool", null, pack));
printTimings("reading the resume, ranking and explaining ten", () => measureCall("rankAdverts", { source, pile: "shared", top: 10 }));
