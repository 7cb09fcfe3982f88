import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import { stdout } from "node:process";
import "../../static/generated/wasm_exec.js";

async function startModule(module) {
  const go = new globalThis.Go();
  const { instance } = await globalThis.WebAssembly.instantiate(await readFile(`.cache/wasm/${module}.wasm`), go.importObject);
  void go.run(instance);
  globalThis.callGo("loadIndex", "null", await readFile("internal/taxonomy/index/builtin.index"));
  return globalThis.callGo;
}

function measureCall(call, name, request) {
  const millis = Array.from({ length: 101 }, () => {
    const start = performance.now();
    const { error } = call(name, JSON.stringify(request), new Uint8Array());
    if (error) throw new Error(error);
    return performance.now() - start;
  });
  return { first: millis[0], median: millis.sort((a, b) => a - b)[50] };
}

const [engine, improve] = [await startModule("engine"), await startModule("features")];
improve("loadBigrams", "null", await readFile("internal/improve/markov/bigrams.txt"));
const sample = await readFile("static/resume/sample.txt", "utf8");
const jobs = sample.slice(sample.indexOf("Finance Manager, "), sample.indexOf("EDUCATION"));
for (const [pages, copies] of [[2, 6], [20, 60]]) {
  const source = { text: sample.replace(jobs, () => jobs.repeat(copies)) };
  const baseline = measureCall(engine, "scoreResume", { source }).median;
  stdout.write(`${pages} pages (${source.text.length} bytes): scoring takes ${baseline.toFixed(1)} ms\n`);
  for (const [label, name, more] of [
    ["advice", "getAdvice", {}],
    ["advice, 5 changes for 4 targets", "getAdvice", { goal: { room: 5, also: ["Data Analyst", "Buyer"] } }],
    ["polish", "polishResume", {}],
    ["step-brother", "generateStepBrother", { distance: 50 }],
    ["subliminal graph", "computeSubliminalProfile", { distance: 50 }],
  ]) {
    const { first, median } = measureCall(improve, name, { source, ...more });
    stdout.write(`  ${label.padEnd(32)} ${median.toFixed(1)} ms, ${(median / baseline).toFixed(1)} times scoring; first call ${first.toFixed(0)} ms\n`);
  }
}
