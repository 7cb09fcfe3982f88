import type { Frame, Module } from "../game/protocol";
import type { Command, State } from "../generated/controller";
import { fetchAsset } from "../lib/asset";

export const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The approximate uncompressed size of the module. Content-Length is the compressed size, but the stream yields
 * decompressed bytes.
 */
const moduleBytes = 14_500_000;

/** Compiles the game module while it downloads. The page does this, so that it need not wait for the iframe to load. */
async function compileModule(onProgress: (fraction: number) => void): Promise<WebAssembly.Module> {
  const response = await fetchAsset("game.wasm");
  let [byteCount, reportedCount] = [0, 0];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      stream.enqueue(chunk);
      byteCount += chunk.length;
      if (byteCount - reportedCount > moduleBytes / 20) onProgress(Math.min(1, (reportedCount = byteCount) / moduleBytes));
    },
  });
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), response));
}

/** The client of the game module, which runs in an iframe because Ebiten takes over its document's body. */
export class Game {
  readonly frame = document.createElement("iframe") as Frame;
  /** Resolves when the module accepts commands. */
  readonly started: Promise<void>;
  module: Module | undefined;
  state: State | undefined;
  /** Download progress of the module, from 0 to 1. */
  loaded = 0;
  drawn = false;
  failed = false;
  readonly #listeners = new Set<() => void>();

  constructor() {
    Object.assign(this.frame, { src: "/game", title: "The cube", inert: true, tabIndex: -1 });
    reducedMotionQuery.onchange = (): void => this.sendCommand({ reducedMotion: reducedMotionQuery.matches });
    this.started = new Promise((resolve): void => {
      this.frame.page = {
        compiledModule: compileModule((loaded): void => this.#updateState({ loaded })),
        onFirstFrame: (): void => this.#updateState({ drawn: true }),
        onStateChange: (json): void => this.#updateState({ state: JSON.parse(json) as State }),
        onError: (reason): void => {
          console.error(reason);
          this.#updateState({ failed: true });
        },
        onStart: (module): void => {
          this.module = module;
          this.sendCommand({ reducedMotion: reducedMotionQuery.matches, profile: this.state?.storedProfile, game: this.state?.storedGame });
          // Ebiten reloads its iframe when a mobile browser discards a background tab's WebGL context.
          if (this.drawn) module.startRendering();
          resolve();
        },
      };
    });
  }

  #updateState(change: Partial<Game>): void {
    Object.assign(this, change);
    this.notifyListeners();
  }

  notifyListeners(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Calls listener after every change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  }

  /** Sends command to the module. Throws the Go error, whose message is user-facing. */
  sendCommand(command: Command): void {
    const error = this.module?.runCommand(JSON.stringify(command));
    if (error) throw new Error(error);
  }
}
