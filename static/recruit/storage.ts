import { useEffect, useState } from "preact/hooks";
import type { Saved } from "../generated/shortlist";
import { localStore, watchLocalStore } from "../lib/storage";

/** The shortlists in local storage, newest first. */
export interface ShortlistStore {
  saved: Saved[];
  /** Throws a user-facing error if the name is in use or storage fails. */
  saveShortlist: (saved: Saved) => void;
  deleteShortlist: (saved: Saved) => void;
}

// Each shortlist has its own key, so that two tabs never overwrite each other's writes.
const prefix = "skillcube.shortlist.";
const version = 1;

function readShortlist(key: string): Saved[] {
  const saved = localStore.readJson<Saved>(key);
  return saved?.version === version ? [saved] : [];
}

function readAllShortlists(): Saved[] {
  return localStore.listKeys(prefix).flatMap(readShortlist).sort((a, b): number => Date.parse(b.date) - Date.parse(a.date));
}

export function useShortlistStore(): ShortlistStore {
  const [saved, setSaved] = useState(readAllShortlists);
  const reloadShortlists = (): void => setSaved(readAllShortlists());
  useEffect((): (() => void) => watchLocalStore(reloadShortlists), []);

  const saveShortlist = (list: Saved): void => {
    if (readShortlist(prefix + list.name).length > 0) throw new Error(`A shortlist is saved as “${list.name}” already. Pick another name, or delete that one.`);
    if (!localStore.writeJson(prefix + list.name, list)) {
      throw new Error("This browser will not store the shortlist. Delete an old one, or export this one as CSV.");
    }
    reloadShortlists();
  };
  const deleteShortlist = ({ name }: Saved): void => {
    localStore.remove(prefix + name);
    reloadShortlists();
  };
  return { saved, saveShortlist, deleteShortlist };
}
