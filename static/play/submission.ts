import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/controller";
import type { Result } from "../generated/leaderboard";
import { ApiError, fetchSolve, playerEvents, submitSolve } from "../leaderboard/api";
import { getErrorMessage } from "../lib/errors";

/** What has become of the present game's ranked win. It is empty for any other game. */
export interface Submission {
  /** Set while the solve is stored on the server. */
  result?: Result;
  /** When the solve arrived, as the share page dates it. */
  finished?: string;
  /** Set if the server rejected the solve, or it has been removed. */
  unranked?: boolean;
  message?: string;
}

const removed: Submission = { unranked: true, message: "This time is no longer on the board, and its link is gone." };

/** Submits the game in state once it is a ranked win, and follows later renames and deletions of its entry. */
export function useSubmission(state: State | undefined): Submission {
  const game = state?.game;
  const ticket = game?.won && game.mode === "ranked" && !game.helped ? game.ticket : undefined;
  const [latest, setLatest] = useState<Submission & { ticket: string }>();
  useEffect((): (() => void) | undefined => {
    if (!ticket || !game) return undefined;
    const stop = new AbortController();
    const update = (submission: Submission): void => {
      if (!stop.signal.aborted) setLatest({ ...submission, ticket });
    };
    const reload = (result: Result): void => void fetchSolve(result.id).then(
      ({ name, finished }): void => update({ result: { ...result, name }, finished }),
      (error: unknown): void => void (error instanceof ApiError && error.status === 404 && update(removed)),
    );
    const showRetry = (reason: string): void => update({
      message: `${reason} Your solve is kept on this device, and goes to the board as soon as it can. `
        + "The board counts its time until the server gets it.",
    });
    submitSolve(ticket, game.moves, showRetry).then(
      (result): void => {
        update({ result });
        reload(result);
        playerEvents.addEventListener("change", (): void => reload(result), { signal: stop.signal });
      },
      (error: unknown): void => {
        const wasStored = game.settled && error instanceof ApiError && error.status === 409;
        update(wasStored ? removed : { unranked: true, message: `This solve is unranked. ${getErrorMessage(error)}` });
      },
    );
    return (): void => stop.abort();
  }, [ticket]);
  if (!ticket) return {};
  return latest?.ticket === ticket ? latest : { message: "Putting you on the board…" };
}
