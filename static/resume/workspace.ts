import { useRef, useState } from "preact/hooks";
import type { Source } from "../generated/resume";
import type { Query } from "../generated/score";
import { createId, findApplication, saveWorkspace } from "../memory/applications";
import type { Workspace } from "../memory/storage";
import { loadStoredState } from "../memory/storage";

const maxUndoSteps = 100;

interface History {
  past: Workspace[];
  present: Workspace;
  future: Workspace[];
  /** Describes the last step, if it was not typing. */
  message?: string;
  /** Set while typing continues, so that one undo step covers all of it. */
  isTyping?: boolean;
}

/** The open resume and its targets, with an undo history. Every change is stored if the user has opted in. */
export interface WorkspaceController extends Workspace {
  message?: string;
  canUndo: boolean;
  canRedo: boolean;
  /** Changes the resume. A message makes the change an undo step of its own. */
  editSource: (source: Source, message?: string) => void;
  setQuery: (query: Query) => void;
  setRejected: (rejected: string[]) => void;
  /** Replaces the workspace, as one undo step. Without an ID, it becomes a new application. */
  replace: (change: Partial<Workspace>, message?: string) => void;
  undo: () => void;
  redo: () => void;
  dismissMessage: () => void;
  save: () => void;
}

function loadInitialHistory(): History {
  const { source, query = {}, rejected = [], id = createId() } = loadStoredState() ?? {};
  // The game's result screen links here with targets, which take precedence.
  const link = new URLSearchParams(location.search);
  const linkedQuery = { function: link.get("function") ?? undefined, skills: link.getAll("skill") };
  const isLinked = link.has("function") || link.has("skill");
  const targets = isLinked ? { query: linkedQuery, id: createId() } : { query, id };
  return { past: [], future: [], present: { source, rejected, ...targets } };
}

/** Reports whether after is an edit of the advert before, and not another advert. */
function isSameAdvert(before = "", after = ""): boolean {
  const maxRemovedLength = 200;
  const limit = Math.min(before.length, after.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < limit && before[prefix] === after[prefix]) prefix++;
  while (prefix + suffix < limit && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  const removedLength = before.length - prefix - suffix;
  return removedLength <= Math.min(maxRemovedLength, before.length / 4);
}

export function useWorkspace(): WorkspaceController {
  const [rendered, setRendered] = useState(loadInitialHistory);
  // Callbacks that outlive a render, such as the file drop listener, read the history from here.
  const latest = useRef(rendered);
  const setHistory = (history: History): void => {
    if (history.present !== latest.current.present) saveWorkspace(history.present);
    setRendered((latest.current = history));
  };
  const update = (change: Partial<Workspace>): void => setHistory({ ...latest.current, present: { ...latest.current.present, ...change } });
  const pushStep = (change: Partial<Workspace>, step: Pick<History, "message" | "isTyping">): void => {
    const { past, present } = latest.current;
    setHistory({ past: [...past, present].slice(-maxUndoSteps), present: { ...present, ...change }, future: [], ...step });
  };
  const replace = (change: Partial<Workspace>, message?: string): void => pushStep({ id: createId(), ...change }, { message });

  const setQuery = (query: Query): void => {
    const { query: previous } = latest.current.present;
    const saved = query.advert === previous.advert ? undefined : findApplication(query.advert ?? "");
    if (saved && saved.id !== latest.current.present.id) {
      replace(saved, "Opened your saved version for this advert.");
    } else if (isSameAdvert(previous.advert, query.advert)) {
      update({ query });
    } else {
      replace({ query: { ...query, edits: undefined } });
    }
  };
  const move = (direction: "past" | "future"): void => {
    const { past, present, future } = latest.current;
    const target = latest.current[direction].at(-1);
    // Rejections are not undone, unless the step opened another resume.
    const restored = target?.id === present.id ? { ...target, rejected: present.rejected } : target;
    if (!restored) return;
    setHistory(direction === "past"
      ? { past: past.slice(0, -1), present: restored, future: [...future, present] }
      : { past: [...past, present], present: restored, future: future.slice(0, -1) });
  };

  return {
    ...rendered.present,
    message: rendered.message,
    canUndo: rendered.past.length > 0,
    canRedo: rendered.future.length > 0,
    editSource: (source, message): void =>
      !message && latest.current.isTyping ? update({ source }) : pushStep({ source }, { message, isTyping: !message }),
    setQuery,
    setRejected: (rejected): void => update({ rejected }),
    replace,
    undo: (): void => move("past"),
    redo: (): void => move("future"),
    dismissMessage: (): void => setHistory({ ...latest.current, message: undefined }),
    save: (): void => saveWorkspace(latest.current.present),
  };
}
