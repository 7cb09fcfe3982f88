import { useState } from "preact/hooks";
import type { Change } from "../generated/paraphrase";
import { formatError } from "../lib/errors";
import type { PanelProps } from "../resume/panel";
import { featureWorker } from "../features/client";
import "./improve.css";

export interface SuggestionActions {
  error?: string;
  /** Set while a change is being applied. The offsets of the other suggestions are stale until then. */
  isBusy: boolean;
  /** Applies changes to the resume, as one undo step with the given message. */
  accept: (changes: Change[] | Promise<Change[]>, message: string) => void;
  isRejected: (key: string) => boolean;
  reject: (key: string) => void;
  restore: (keys: string[]) => void;
}

/** Accepts and rejects suggestions. A rejection is stored by key, so it outlasts edits to the rest of the resume. */
export function useSuggestionActions({ source, rejected, onChange, onReject }: PanelProps): SuggestionActions {
  const [{ error, isBusy = false }, setState] = useState<{ error?: string; isBusy?: boolean }>({});
  const applyChanges = async (changes: Change[] | Promise<Change[]>, message: string): Promise<void> => {
    setState({ isBusy: true });
    try {
      onChange({ ...source, text: await featureWorker.call("applyChanges", { text: source.text, changes: await changes }) }, message);
      setState({});
    } catch (cause) {
      setState({ error: formatError(cause) });
    }
  };
  return {
    error,
    isBusy,
    accept: (changes, message): void => void (isBusy || applyChanges(changes, message)),
    isRejected: (key): boolean => rejected.includes(key),
    reject: (key): void => onReject([...rejected, key]),
    restore: (keys): void => onReject(rejected.filter((key): boolean => !keys.includes(key))),
  };
}
