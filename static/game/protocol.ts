// The functions that the page and the game module, in its iframe, call on each other. wasm/game is the Go side.
// Module and Page take their names from Go, so a name that differs here fails to compile.
import type { Callback, Method } from "../generated/iframe";

export type PointerHandler = (x: number, y: number, millis: number) => void;

interface MethodSignatures {
  /** Takes a Command as JSON, and returns the error message or null. */
  runCommand: (json: string) => string | null;
  /** Returns whether the game handled the key. */
  handleKey: (key: string, code: string, shift: boolean) => boolean;
  pressPointer: PointerHandler;
  dragPointer: PointerHandler;
  releasePointer: PointerHandler;
  cancelPointer: PointerHandler;
  /** Must be called exactly once. */
  startRendering: () => void;
}

interface CallbackSignatures {
  onStart: (module: Module) => void;
  onFirstFrame: () => void;
  /** Takes a State as JSON. */
  onStateChange: (json: string) => void;
  onError: (message: string) => void;
}

export type Module = Pick<MethodSignatures, Method>;
export type Page = Pick<CallbackSignatures, Callback> & { compiledModule: Promise<WebAssembly.Module> };
export type Frame = HTMLIFrameElement & { page: Page };
