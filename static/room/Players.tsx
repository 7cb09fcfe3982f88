import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../generated/room";
import { useAction } from "../leaderboard/action";
import { formatDuration } from "../leaderboard/format";
import type { RoomClient } from "./client";

/** Lists players, with their results or live progress. If manageable is set, the host can remove each guest. */
export function Players({ client, players, manageable }: { client: RoomClient; players: Player[]; manageable?: boolean }): JSX.Element {
  return (
    <ol class="racers plain">
      {players.map((player): JSX.Element => (
        <li key={player.number} class={player.number === client.number ? "mine" : ""}>
          {player.rank && <span class="board-rank" data-rank={player.rank}>{player.rank}</span>}
          <bdi class="board-name">{player.name}</bdi>
          {player.number === client.number && <span class="board-you">you</span>}
          {manageable && player.number === client.room?.host && <span class="small muted">host</span>}
          <PlayerProgress client={client} player={player} />
          {manageable && client.isHost && player.number !== client.number && <RemoveButton client={client} player={player} />}
        </li>
      ))}
    </ol>
  );
}

function PlayerProgress({ client, player }: { client: RoomClient; player: Player }): JSX.Element {
  if (player.millis) return <span class="board-time">{formatDuration(player.millis)}</span>;
  if (!client.room?.facelets) return <span class="board-time" />;
  const { turns, percent } = client.getProgress(player.number);
  return (
    <span class="board-time small muted">
      {turns} {turns === 1 ? "turn" : "turns"}
      <progress value={percent} max={100} aria-label={`Progress of ${player.name}`} />
    </span>
  );
}

function RemoveButton({ client, player }: { client: RoomClient; player: Player }): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const { error, runAction } = useAction();
  if (!confirming) {
    return <button class="button quiet small" aria-label={`Remove ${player.name}`} onClick={(): void => setConfirming(true)}>✕</button>;
  }
  return (
    <div class="row">
      <p class="small muted">{error ?? "They cannot come back to this room."}</p>
      <button class="button small" onClick={(): void => runAction((): Promise<void> => client.removePlayer(player.number))}>Remove</button>
      <button class="button small" onClick={(): void => setConfirming(false)}>Keep</button>
    </div>
  );
}
