// Implements the protocol of peer.mjs with the page's solver module. The first timing includes compilation and
// startup.
import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import "../../static/generated/wasm_exec.js";

for await (const facelets of createInterface(stdin)) {
  const start = performance.now();
  if (!globalThis.callGo) {
    const go = new globalThis.Go();
    const { instance } = await globalThis.WebAssembly.instantiate(await readFile(".cache/wasm/solver.wasm"), go.importObject);
    void go.run(instance);
  }
  const moves = JSON.parse(globalThis.callGo("solveCube", JSON.stringify(facelets), new Uint8Array()).json);
  stdout.write(`${Math.round(1000 * (performance.now() - start))} ${moves.join(" ")}\n`);
}
