import { useEffect, useState } from "preact/hooks";
import type { Period, Standings } from "../generated/leaderboard";
import type { Level } from "../generated/puzzle";
import { getErrorMessage } from "../lib/errors";
import { openSocket } from "../lib/socket";
import { fetchStandings, playerEvents } from "./api";

export type LiveBoardState = { standings?: Standings; error?: string; connected?: boolean };

/** Passes the leaderboard state to listener on every update, until the returned function is called. */
function subscribeToBoard(level: Level, period: Period, listener: (live: LiveBoardState) => void): () => void {
  let live: LiveBoardState = {};
  let reloadTimer: number | undefined;
  let stopped = false;
  let pushCount = 0;
  let loadCount = 0;

  function updateState(change: LiveBoardState): void {
    live = { ...live, ...change };
    if (!stopped) listener(live);
  }

  // The socket broadcasts only the top ten entries, so the player's own rank needs a separate request.
  function loadStandings(): void {
    reloadTimer = undefined;
    const [pushesBefore, thisLoad] = [pushCount, ++loadCount];
    fetchStandings(level, period).then(
      (loaded) => {
        if (thisLoad !== loadCount) return;
        const { entries, total } = pushCount > pushesBefore && live.standings ? live.standings : loaded;
        updateState({ standings: { ...loaded, entries, total }, error: undefined });
      },
      (error: unknown) => updateState({ error: getErrorMessage(error) }),
    );
  }

  const socket = openSocket(`boards/${level}/live?period=${period}`, {
    onConnect: loadStandings,
    onMessage(data): void {
      const pushed = JSON.parse(data) as Standings;
      const rankMayBeStale = live.standings?.me ?? live.error;
      pushCount++;
      updateState({ standings: { ...live.standings, ...pushed }, connected: true, error: undefined });
      // The jitter grows with pushed.total, to spread the clients' requests over time.
      if (rankMayBeStale) reloadTimer ??= setTimeout(loadStandings, 250 + Math.random() * Math.min(pushed.total * 4, 20_000));
    },
    onClose: (): void => updateState({ connected: false }),
  });
  playerEvents.addEventListener("change", loadStandings);
  return () => {
    stopped = true;
    playerEvents.removeEventListener("change", loadStandings);
    clearTimeout(reloadTimer);
    socket.close();
  };
}

type Listener = (live: LiveBoardState) => void;

/** The open subscriptions by board. Components that show the same board share one, so they always agree. */
const subscriptions = new Map<string, { live: LiveBoardState; listeners: Set<Listener>; close: () => void }>();

export function useLiveBoard(level: Level, period: Period): LiveBoardState {
  const board = `${level} ${period}`;
  const [, setLatest] = useState<LiveBoardState>();
  useEffect(() => {
    const subscription = subscriptions.get(board) ?? {
      live: {},
      listeners: new Set<Listener>(),
      close: subscribeToBoard(level, period, (live): void => {
        subscription.live = live;
        for (const listener of subscription.listeners) listener(live);
      }),
    };
    subscriptions.set(board, subscription);
    subscription.listeners.add(setLatest);
    setLatest(subscription.live);
    return (): void => {
      subscription.listeners.delete(setLatest);
      if (subscription.listeners.size > 0) return;
      subscription.close();
      subscriptions.delete(board);
    };
  }, [board]);
  return subscriptions.get(board)?.live ?? {};
}

/** Returns the player's rank. The pushed entries may be newer than me, and take precedence. */
export function getOwnRank({ entries, me }: Standings): number | undefined {
  return entries.find(({ id }) => id === me?.id)?.rank ?? me?.rank;
}
