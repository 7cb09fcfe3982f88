import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Level } from "../generated/puzzle";
import type { Room } from "../generated/room";
import { useAction } from "../leaderboard/action";
import { getPlayerName } from "../leaderboard/api";
import { formatDuration, formatOrdinal } from "../leaderboard/format";
import { isInProgress } from "../play/controller";
import { LevelSelector } from "../play/Controls";
import { focusStage } from "../play/Stage";
import type { RoomClient } from "./client";
import { Players } from "./Players";

/** The number of other players whose progress is shown below the cube. */
const maxVisibleRivals = 2;

/** The header above the cube while no race is being played. */
export function RoomHeading({ client: { room } }: { client: RoomClient }): JSX.Element {
  const host = room?.players.find(({ number }): boolean => number === room.host);
  return <header class="hud welcome"><h1>{host ? <><bdi>{host.name}</bdi>’s race</> : "Race a friend"}</h1></header>;
}

/** Covers the cube from the host's start to the deal. */
export function Countdown({ client }: { client: RoomClient }): JSX.Element | null {
  const isCounting = Boolean(client.player && client.room?.round && !client.room.facelets && !client.closedReason);
  const [, setNow] = useState(0);
  useEffect((): (() => void) | undefined => {
    if (!isCounting) return undefined;
    focusStage();
    const timer = setInterval((): void => setNow(Date.now()), 100);
    return (): void => clearInterval(timer);
  }, [isCounting]);
  if (!isCounting) return null;
  return <p class="countdown" role="timer" aria-label="Seconds to the start">{Math.max(1, Math.ceil(-client.getElapsedMillis() / 1000))}</p>;
}

/** What the player can do next in the room, directly below the cube. */
export function RoomControls({ client }: { client: RoomClient }): JSX.Element {
  const { room, player, closedReason } = client;
  if (closedReason) return <p class="notice" role="alert">{closedReason} <a href="/">Play on your own</a></p>;
  if (!room) return <p class="room-status muted" role="status">{client.connected === false ? "The server is out of reach. Trying again…" : "Opening the room…"}</p>;
  if (!player) return <JoinForm client={client} />;
  const isRacing = Boolean(room.facelets) && !player.rank;
  const rivals = sortByProgress(client, room).filter(({ number }): boolean => number !== player.number);
  return (
    <>
      {client.connected === false && <p class="notice small" role="status">The connection dropped. Rejoining…</p>}
      {client.solveError && <p class="notice small" role="alert">{client.solveError}</p>}
      {isRacing ? <Players client={client} players={rivals.slice(0, maxVisibleRivals)} /> : <p class="room-status" role="status">{describeRoom(client, room)}</p>}
      {client.isHost && !isRacing && <StartRound client={client} room={room} />}
    </>
  );
}

function sortByProgress(client: RoomClient, room: Room): Room["players"] {
  const getScore = ({ number, rank }: Room["players"][number]): number => (rank ? 1000 - rank : client.getProgress(number).percent);
  return [...room.players].sort((a, b): number => getScore(b) - getScore(a));
}

function describeRoom({ player, isHost }: RoomClient, { round, facelets, players }: Room): string {
  const [winner] = players;
  if (round > 0 && !facelets) return "Get ready! Everyone gets the same cube.";
  if (player?.rank === 1) return `You won, in ${formatDuration(player.millis ?? 0)}!`;
  if (player?.rank) return `You came ${formatOrdinal(player.rank)}. ${winner?.name} won, in ${formatDuration(winner?.millis ?? 0)}.`;
  if (players.length === 1) return "Send the link to a friend, then start.";
  return `${players.length} players are here. ${isHost ? "Start when you are ready." : "The host starts the race."}`;
}

export function StartRound({ client, room }: { client: RoomClient; room: Room }): JSX.Element {
  const [level, setLevel] = useState<Level>(room.level);
  const [confirming, setConfirming] = useState(false);
  const { busy, error, runAction } = useAction();
  const racingCount = room.facelets ? room.players.filter(({ rank }): boolean => !rank).length : 0;
  function startRound(): void {
    setConfirming(racingCount > 0 && !confirming);
    if (racingCount === 0 || confirming) runAction((): Promise<void> => client.startRound(level));
  }
  return (
    <>
      <div class="launcher">
        <LevelSelector level={level} onSelect={setLevel} />
        <button class="button primary" disabled={busy || (room.round > 0 && !room.facelets)} onClick={startRound}>
          {room.round > 0 ? "Rematch" : "Start race"}
        </button>
      </div>
      {confirming && racingCount > 0 && (
        <p class="notice small" role="alert">{racingCount} {racingCount === 1 ? "player is" : "players are"} still solving. Press again to start anyway.</p>
      )}
      {error && <p class="notice error small" role="alert">{error}</p>}
    </>
  );
}

/** Joins the room under a nickname, or renames a member. */
export function JoinForm({ client }: { client: RoomClient }): JSX.Element {
  const id = useId();
  const { player, game: { state } } = client;
  const [name, setName] = useState(player?.name ?? getPlayerName() ?? "");
  const { busy, error, runAction } = useAction();
  function join(event: Event): void {
    event.preventDefault();
    runAction((): Promise<void> => client.join(name));
  }
  const warning = !player && state && isInProgress(state) ? " Joining gives up the cube that you are solving." : "";
  return (
    <form class="board-field" onSubmit={join}>
      <label for={id}>Nickname</label>
      <input
        id={id}
        class="field"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        placeholder="Or get a made-up one"
        value={name}
        aria-describedby={`${id}-note`}
        aria-invalid={error !== undefined}
        onInput={(event): void => setName(event.currentTarget.value)}
      />
      <button class={player ? "button" : "button primary"} aria-busy={busy}>{player ? "Save" : "Join"}</button>
      <p id={`${id}-note`} class={`small ${error ? "board-bad" : "muted"}`} aria-live="polite">
        {error ?? `Everyone with the link can see it, so don’t use your full name.${warning}`}
      </p>
    </form>
  );
}
