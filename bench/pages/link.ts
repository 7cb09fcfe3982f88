import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const bytesPerMs = 9_000_000 / 8 / 1000;
const roundTripMs = 60;
const segmentBytes = 16_384;

/**
 * Starts a TCP proxy to serverUrl that behaves as one link of 9 Mbit/s and 60 ms, which all connections share. The
 * browser's own throttling misses the requests of workers.
 */
export async function startSlowLink(serverUrl: string) {
  let linkFreeAt = 0;
  const link = { url: "", close: () => void proxy.close() };

  async function forwardDownstream(from: Socket, to: Socket) {
    let delivery: Promise<unknown> = Promise.resolve(); // timers of different lengths may fire out of order
    for await (const chunk of from as AsyncIterable<Buffer>) {
      for (let offset = 0; offset < chunk.length; offset += segmentBytes) {
        const segment = chunk.subarray(offset, offset + segmentBytes);
        linkFreeAt = Math.max(linkFreeAt, performance.now()) + segment.length / bytesPerMs;
        const queuedMs = linkFreeAt - performance.now();
        delivery = Promise.all([delivery, sleep(queuedMs + roundTripMs / 2)]).then(() => to.write(segment));
        // A connection queues half a round trip ahead, so that the link never idles and the others get their turn.
        if (queuedMs > roundTripMs / 2) await sleep(queuedMs - roundTripMs / 2);
      }
    }
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const upstream = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    const handshakeEndsAt = performance.now() + roundTripMs;
    const closeBoth = () => (client.destroy(), upstream.destroy());
    client.on("data", (chunk) => setTimeout(() => upstream.write(chunk), Math.max(0, handshakeEndsAt - performance.now()) + roundTripMs / 2));
    client.on("error", closeBoth).on("close", closeBoth);
    forwardDownstream(upstream, client).catch(closeBoth);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  link.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return link;
}
