// Keeps the worker's adverts and the stored adverts equal, while other tabs add and remove theirs.
import type { Advert } from "../generated/advert";
import { loadStoredState, updateStoredState, type StoredState } from "../memory/storage";
import { featureWorker } from "../features/client";

/** The keys of the adverts that the worker and the storage both held after the last merge. */
let mergedKeys = new Set<string>();
let queue = Promise.resolve(false);

function getKey({ title, employer, place, link, text }: Advert): string {
  return JSON.stringify([title, employer, place, link, text]);
}

function haveSameKeys(a: Advert[], b: Advert[]): boolean {
  return a.map(getKey).sort().join() === b.map(getKey).sort().join();
}

/** Performs a three-way merge: an advert survives unless one side has removed it since the last merge. */
async function mergeAdverts(): Promise<boolean> {
  const own = await featureWorker.call("listAdverts");
  const state = loadStoredState();
  if (!state) {
    mergedKeys = new Set();
    return false;
  }
  const stored = state.adverts ?? [];
  const [ownKeys, storedKeys] = [new Set(own.map(getKey)), new Set(stored.map(getKey))];
  const merged = [
    ...stored.filter((advert): boolean => ownKeys.has(getKey(advert)) || !mergedKeys.has(getKey(advert))),
    ...own.filter((advert): boolean => !storedKeys.has(getKey(advert)) && !mergedKeys.has(getKey(advert))),
  ];
  const isStored = haveSameKeys(merged, stored) || updateStoredState((): StoredState => ({ adverts: merged }));
  if (isStored) mergedKeys = new Set(merged.map(getKey));
  if (haveSameKeys(merged, own)) return false;
  // Clearing the worker renumbers its adverts, so it happens only if another tab has removed one.
  const keys = new Set(merged.map(getKey));
  const cleared = own.some((advert): boolean => !keys.has(getKey(advert))) && featureWorker.call("removeAdvert", 0);
  await Promise.all([cleared, featureWorker.call("restoreAdverts", merged)]);
  return true;
}

/** Merges the adverts after any merge in progress. Resolves to whether the worker's adverts changed. */
export function syncAdverts(): Promise<boolean> {
  // A load failure is reported by the next rankAdverts call.
  return (queue = queue.then(mergeAdverts).catch((): boolean => false));
}
