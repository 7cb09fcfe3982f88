// The worker side of GoWorker. wasm/rpc is the Go side.
import type { SessionMethods } from "../generated/methods";
import { runGo } from "./go";
import type { RpcRequest, RpcResponse, RpcResult, StartMessage } from "./rpc";

declare function callGo(name: string, input: string, file: Uint8Array): RpcResult;

async function startModule({ module, index }: StartMessage): Promise<void> {
  await runGo(module);
  const result = index && callGo("loadIndex" satisfies keyof SessionMethods, "null", new Uint8Array(index));
  if (result && "error" in result) throw new Error(result.error);
}

// The first message starts the module, and the others are calls, which are handled in order.
onmessage = ({ data: startMessage }: MessageEvent<StartMessage>): void => {
  const started = startModule(startMessage);
  onmessage = ({ data: { id, name, input, file } }: MessageEvent<RpcRequest>): void => {
    void started.then((): void => postMessage({ id, ...callGo(name, input, file) } satisfies RpcResponse)).catch(reportError);
  };
};
