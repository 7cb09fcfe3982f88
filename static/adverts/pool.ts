// All API requests of the Adverts tab. None includes a token or any resume data.
import { useEffect, useState } from "preact/hooks";
import type { Advert } from "../generated/advert";
import type { Complaint, Listing } from "../generated/adverts";
import type { PoolState } from "../generated/rank";
import type { Receipt } from "../generated/server";
import { formatError } from "../lib/errors";
import { computeBackoff, HttpError, sendRequest } from "../lib/http";
import { openSocket } from "../lib/socket";
import { featureWorker } from "../features/client";
import { getLastSeenNumber, setLastSeenNumber } from "../memory/storage";

async function sendAdvertsRequest(path: string, body?: object): Promise<Response> {
  try {
    return await sendRequest(`adverts${path}`, { method: body ? "POST" : "GET", body, timeoutMs: 120_000 });
  } catch (cause) {
    if (!(cause instanceof HttpError)) throw new Error("the server is out of reach: check your connection", { cause });
    throw new Error(cause.body?.error ?? "the server could not answer: try again in a moment", { cause });
  }
}

export async function shareAdvert(advert: Advert): Promise<Receipt> {
  return (await (await sendAdvertsRequest("", advert)).json()) as Receipt;
}

export async function reportAdvert(number: number, reason: Complaint): Promise<void> {
  await sendAdvertsRequest(`/${number}/reports`, { reason });
}

const advertCache = new Map<number, Advert>();

/** Fetches an advert with its whole batch, so that the server cannot tell which advert was requested. */
export async function fetchAdvert(number: number, { batches }: PoolState): Promise<Advert> {
  if (!advertCache.has(number)) {
    const batch = (await (await sendAdvertsRequest(`/batches/${batches}/${number % batches}`)).json()) as Listing[];
    for (const listing of batch) advertCache.set(listing.number, listing);
  }
  const advert = advertCache.get(number);
  if (!advert) throw new Error("that advert is no longer in the pool");
  return advert;
}

export interface PoolStatus {
  poolState?: PoolState;
  /** The number of the newest advert at the previous visit or, on a first visit, at page load. */
  seen?: number;
  error?: string;
}

let pool: PoolStatus = { seen: getLastSeenNumber() };

/** Synchronizes the worker's copy of the pool with the server, until the returned function is called. */
function subscribeToPool(listener: (pool: PoolStatus) => void): () => void {
  let stopped = false;
  let updateTimer: number | undefined;
  let queue = Promise.resolve();
  let failureCount = 0;

  async function updatePool(): Promise<void> {
    updateTimer = undefined;
    try {
      const after = pool.error ? 0 : pool.poolState?.newest;
      const pack = await (await sendAdvertsRequest(after ? `?after=${after}` : "")).arrayBuffer();
      const poolState = await featureWorker.call("updatePool", null, new Uint8Array(pack));
      setLastSeenNumber(poolState.newest);
      pool = { poolState, seen: pool.seen ?? poolState.newest };
      failureCount = 0;
    } catch (cause) {
      pool = { ...pool, error: formatError(cause) };
      if (failureCount < 5) scheduleUpdate(computeBackoff(2 + failureCount++));
    }
    listener(pool);
  }

  function scheduleUpdate(millis: number): void {
    if (!stopped) updateTimer ??= setTimeout((): unknown => (queue = queue.then(updatePool)), millis);
  }

  // The random delay keeps all open pages from sending their requests at once.
  const socket = openSocket("adverts/live", { onMessage: (): void => scheduleUpdate(200 + Math.random() * 800) });
  scheduleUpdate(0);
  return (): void => {
    stopped = true;
    socket.close();
    clearTimeout(updateTimer);
  };
}

export function usePool(): PoolStatus {
  const [latest, setLatest] = useState(pool);
  useEffect((): (() => void) => subscribeToPool(setLatest), []);
  return latest;
}
