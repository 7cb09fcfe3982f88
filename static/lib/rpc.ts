import { fetchAsset, getAssetUrl } from "./asset";

export interface StartMessage {
  module: WebAssembly.Module;
  index?: ArrayBuffer;
}
export interface RpcRequest {
  id: number;
  name: string;
  input: string;
  file: Uint8Array;
}
export type RpcResult = { json: string } | { bytes: Uint8Array } | { error: string };
export type RpcResponse = RpcResult & { id: number };

export interface Signature {
  input: unknown;
  output: unknown;
  file: boolean;
}

/** The constraint on a method map of generated/methods.ts. */
export type MethodMap = Record<string, Signature>;

/** The arguments of a method: its input, which is optional if null, and a file if it takes one. */
export type CallArguments<Method extends Signature> =
  Method["file"] extends true ? [input: Method["input"], file: Uint8Array]
  : Method["input"] extends null ? [input?: null]
  : [input: Method["input"]];

const loadFailure: RpcResult = {
  error: "WebAssembly" in globalThis
    ? "Part of this page did not load. Check your connection, then reload."
    : "This browser has WebAssembly switched off, as Lockdown Mode does. Allow it for this site, then reload.",
};

/** Each file is downloaded once, and each module compiled once, for all the workers of a page. */
const modules: Record<string, Promise<WebAssembly.Module>> = {};
const indexes: Record<string, Promise<ArrayBuffer>> = {};

async function loadFiles(moduleName: string, indexName?: string): Promise<StartMessage> {
  const [module, index] = await Promise.all([
    modules[moduleName] ??= WebAssembly.compileStreaming(fetchAsset(moduleName)),
    indexName ? indexes[indexName] ??= fetchAsset(indexName).then((response): Promise<ArrayBuffer> => response.arrayBuffer()) : undefined,
  ]);
  return { module, index };
}

/** The client of a Go module in a Web Worker. The first call loads the module, and the match index indexName if given. */
export class GoWorker<Methods extends MethodMap> {
  /** Exists only as a type. It makes a worker assignable to GoWorker of any subset of its methods. */
  declare readonly methods: Methods;
  readonly #pending = new Map<number, (result: RpcResult) => void>();
  #worker?: Promise<Worker>;
  #nextId = 0;
  #hasFailed = false;

  constructor(private readonly moduleName: string, private readonly indexName?: string) {}

  async #startWorker(): Promise<Worker> {
    const worker = new Worker(getAssetUrl("lib-worker.js"), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<RpcResponse>): void => {
      this.#pending.get(data.id)?.(data);
      this.#pending.delete(data.id);
    };
    worker.onerror = (): void => this.#failCalls();
    worker.postMessage(await loadFiles(this.moduleName, this.indexName));
    return worker;
  }

  #failCalls(): void {
    this.#hasFailed = true;
    for (const resolve of this.#pending.values()) resolve(loadFailure);
  }

  /** Calls a method of the module. Rejects with the Go error, whose message is user-facing. */
  call<Name extends keyof Methods & string>(name: Name, ...args: CallArguments<Methods[Name]>): Promise<Methods[Name]["output"]>;
  async call(name: string, ...[input = null, file = new Uint8Array()]: [unknown?, Uint8Array?]): Promise<unknown> {
    const result = this.#hasFailed ? loadFailure : await new Promise<RpcResult>((resolve): void => {
      const request: RpcRequest = { id: this.#nextId++, name, input: JSON.stringify(input), file };
      this.#pending.set(request.id, resolve);
      (this.#worker ??= this.#startWorker()).then((worker): void => worker.postMessage(request), (): void => this.#failCalls());
    });
    if ("error" in result) throw new Error(result.error);
    return "bytes" in result ? result.bytes : (JSON.parse(result.json) as unknown);
  }
}
