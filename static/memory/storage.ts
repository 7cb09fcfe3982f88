// State that persists between visits. The resume, adverts and applications are stored only after the user opts in.
// Every write reads the stored value first and changes only its own part, so tabs do not erase each other's data.
import { useEffect, useState } from "preact/hooks";
import type { Advert } from "../generated/advert";
import type { Source } from "../generated/resume";
import type { Query } from "../generated/score";
import { localStore, watchLocalStore } from "../lib/storage";

/** A resume with its targets. */
export interface Workspace {
  source?: Source;
  query: Query;
  /** The keys of the suggestions that the user has rejected. */
  rejected: string[];
  /** The ID of the application that this workspace is saved as, once it has an advert. */
  id: string;
}

export const statuses = ["saved", "applied", "interview", "offer", "closed"] as const;
export type ApplicationStatus = (typeof statuses)[number];

/** The version of the resume for one advert. */
export interface Application extends Workspace {
  source: Source;
  status: ApplicationStatus;
  /** The time of the last edit, in ISO 8601. */
  updated: string;
}

/** The first release stored only source and adverts, so every field is optional. */
export interface StoredState extends Partial<Workspace> {
  adverts?: Advert[];
  applications?: Application[];
}

const stateKey = "skillcube.remembered.1";
const seenKey = "skillcube.adverts-seen.1";
const listeners = new Set<() => void>();
let isStorageFull = false;

function notifyListeners(): void {
  for (const listener of listeners) listener();
}

/** Calls listener after each change to the stored state in any tab, until the returned function is called. */
export function watchStoredState(listener: () => void): () => void {
  listeners.add(listener);
  const stopWatching = watchLocalStore(({ key }): unknown => (key ?? stateKey) === stateKey && listener());
  return (): void => {
    listeners.delete(listener);
    stopWatching();
  };
}

/** Returns the stored state, or undefined if the user has not opted in. */
export function loadStoredState(): StoredState | undefined {
  return localStore.readJson<StoredState>(stateKey);
}

/** Returns the stored state, and whether the last write failed. The component renders again when either changes. */
export function useStoredState(): { stored?: StoredState; isFull: boolean } {
  const [stored, setStored] = useState(loadStoredState);
  const [isFull, setIsFull] = useState(isStorageFull);
  useEffect((): (() => void) => watchStoredState((): void => {
    setStored(loadStoredState());
    setIsFull(isStorageFull);
  }), []);
  return { stored, isFull };
}

/** Opts in, and keeps any state that another tab has stored. */
export function enableStorage(): void {
  isStorageFull = !localStore.writeJson(stateKey, loadStoredState() ?? {});
  notifyListeners();
}

/** Merges the result of getChange into the stored state, if the user has opted in. Returns whether it was written. */
export function updateStoredState(getChange: (state: StoredState) => StoredState): boolean {
  const state = loadStoredState();
  if (!state) return false;
  const wasStorageFull = isStorageFull;
  isStorageFull = !localStore.writeJson(stateKey, { ...state, ...getChange(state) });
  // A listener may retry the write, so a repeated failure notifies none.
  if (!wasStorageFull || !isStorageFull) notifyListeners();
  return !isStorageFull;
}

export function clearStoredState(): void {
  localStore.remove(stateKey);
  localStore.remove(seenKey);
  isStorageFull = false;
  notifyListeners();
}

/** Returns the number of the newest shared advert that this browser has loaded. */
export function getLastSeenNumber(): number | undefined {
  return localStore.readJson<number>(seenKey);
}

export function setLastSeenNumber(newest: number): void {
  localStore.writeJson(seenKey, newest);
}
