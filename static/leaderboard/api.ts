import type { Settlement } from "../generated/controller";
import type { Deal, Period, Reason, Result, Solve, Standings, Submission } from "../generated/leaderboard";
import type { Choice } from "../generated/pick";
import type { Level } from "../generated/puzzle";
import type { Naming } from "../generated/server";
import type { Theme } from "../generated/theme";
import { computeBackoff, HttpError, sendRequest } from "../lib/http";
import { ensureToken, loadPlayer, updatePlayer } from "./player";

/** A failed API call with a user-facing message. status is 0 if the server was unreachable. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly ticket?: string,
  ) {
    super(`${message.charAt(0).toUpperCase()}${message.slice(1)}.`);
  }

  get temporary(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export async function requestJson<Out>(method: string, path: string, body?: object): Promise<Out> {
  try {
    const response = await sendRequest(path, { method, body, token: loadPlayer().token, timeoutMs: 15_000 });
    return (await response.json()) as Out;
  } catch (cause) {
    // A response that is not JSON comes from a proxy, not from the server.
    if (!(cause instanceof HttpError) || !cause.body) throw new ApiError("the server is out of reach", 0);
    throw new ApiError(cause.body.error ?? "the server could not answer", cause.status, cause.body.ticket);
  }
}

/** Dispatches "change" after this player's leaderboard entries are modified. */
export const playerEvents = new EventTarget();

async function sendMutation<Out>(method: string, path: string, body?: object): Promise<Out> {
  const output = await requestJson<Out>(method, path, body);
  playerEvents.dispatchEvent(new Event("change"));
  return output;
}

/** Fetches the theme for six face IDs, or the daily theme if faces is empty. */
export function fetchTheme(faces: string[] = []): Promise<Theme> {
  return requestJson("GET", faces.length > 0 ? `theme?faces=${encodeURIComponent(faces.join(","))}` : "theme");
}

/** Fetches the faces that match query, or all of them. */
export function fetchFaces(query = ""): Promise<Choice[]> {
  return requestJson("GET", `faces?${new URLSearchParams({ q: query })}`);
}

/** Creates a ranked puzzle. This starts the server-side timer, so call it only when the player is ready. */
export function createPuzzle(level: Level, faces?: string[]): Promise<Deal> {
  return requestJson("POST", "puzzles", { level, faces });
}

export function fetchSolve(id: string): Promise<Solve> {
  return requestJson("GET", `solves/${encodeURIComponent(id)}`);
}

export function fetchStandings(level: Level, period: Period): Promise<Standings> {
  return requestJson("GET", `boards/${level}?period=${period}`);
}

/** Returns the stored nickname, if any. */
export function getPlayerName(): string | undefined {
  return loadPlayer().name;
}

export function getShareUrl(id: string): string {
  return `${location.origin}/s/${id}`;
}

/** Renames all of the player's entries, and returns the name as the server normalized it. */
export async function renamePlayer(requestedName: string): Promise<string> {
  const { name } = await sendMutation<Naming>("PATCH", "me", { name: requestedName });
  updatePlayer({ name });
  return name;
}

export async function deleteSolve(id: string): Promise<void> {
  await sendMutation("DELETE", `solves/${id}`);
}

export async function deletePlayer(): Promise<void> {
  await sendMutation("DELETE", "me");
  updatePlayer({ name: undefined, unsent: undefined });
}

export async function reportSolve(id: string, reason: Reason): Promise<void> {
  ensureToken();
  await requestJson("POST", `solves/${id}/reports`, { reason });
}

const undeliveredSettlements: Settlement[] = [];
let deliverSettlement = (settlement: Settlement): unknown => undeliveredSettlements.push(settlement);

/** Passes listener the outcome of every submission of this page load, including those that have already finished. */
export function watchSettlements(listener: (settlement: Settlement) => void): void {
  deliverSettlement = listener;
  for (const settlement of undeliveredSettlements.splice(0)) listener(settlement);
}

/**
 * Submits a solve, retrying until the server accepts or rejects it, and passes each temporary error to onRetry. The
 * submission is persisted between attempts, and the request is idempotent.
 */
export async function submitSolve(ticket: string, moves: string[], onRetry?: (message: string) => void): Promise<Result> {
  ensureToken();
  const storePending = (submission?: Submission): void => {
    const others = Object.entries(loadPlayer().unsent ?? {}).filter(([key]) => key !== ticket);
    updatePlayer({ unsent: Object.fromEntries(submission ? [...others, [ticket, submission]] : others) });
  };
  let submission = loadPlayer().unsent?.[ticket] ?? { ticket, moves, name: getPlayerName() };
  storePending(submission);
  for (let failureCount = 0; ; failureCount++) {
    try {
      const result = await sendMutation<Result>("POST", "solves", submission);
      storePending(undefined);
      deliverSettlement({ ticket, millis: result.millis });
      // The server answers with the generated name if the operator has reset the stored one.
      if (submission.name === getPlayerName() && result.name === result.madeUpName) updatePlayer({ name: undefined });
      return result;
    } catch (error) {
      if (!(error instanceof ApiError) || !(error.temporary || (error.ticket && submission.name))) {
        storePending(undefined);
        deliverSettlement({ ticket, millis: 0 });
        throw error;
      }
      // A ticket in the error response has its timer stopped. On a permanent error, it means that only the name was
      // invalid.
      submission = { ...submission, ticket: error.ticket ?? submission.ticket, name: error.temporary ? submission.name : undefined };
      storePending(submission);
      if (error.temporary) onRetry?.(error.message);
      await new Promise((resolve) => setTimeout(resolve, computeBackoff(failureCount)));
    }
  }
}

// Resubmits the solves that a previous page load left pending. Rejections are ignored, as no view displays them.
for (const [ticket, { moves }] of Object.entries(loadPlayer().unsent ?? {})) submitSolve(ticket, moves).catch(() => undefined);
