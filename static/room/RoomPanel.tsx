import type { JSX } from "preact";
import type { Room } from "../generated/room";
import { ShareLink } from "../leaderboard/SolveResult";
import { fetchImage } from "../lib/http";
import { ShareImage } from "../play/ShareImage";
import type { RoomClient } from "./client";
import { Players } from "./Players";
import { JoinForm, StartRound } from "./RoomControls";

const getRoomUrl = ({ id }: Room): string => `${location.origin}/?room=${id}`;

/** The invitation link, below the cube until the first race. */
export function Invitation({ client: { room, player, closedReason } }: { client: RoomClient }): JSX.Element | null {
  return room?.round === 0 && player && !closedReason ? <ShareLink label="Invite a friend" url={getRoomUrl(room)} /> : null;
}

/** The room's players, results and podium, beside the cube. */
export function RoomPanel({ client }: { client: RoomClient }): JSX.Element | null {
  const { room, player } = client;
  if (!room || client.closedReason) return null;
  const podium = room.players.filter(({ rank = Infinity }): boolean => rank <= 3);
  return (
    <section class="card stack" aria-label="Room">
      <div class="heading">
        <h2>{room.round > 0 ? `Race ${room.round}` : "In the room"}</h2>
        <span class="small muted">{room.players.length} {room.players.length === 1 ? "player" : "players"}</span>
      </div>
      <Players client={client} players={room.players} manageable />
      {podium.length > 0 && (
        <ShareImage
          renderImage={(): Promise<Blob> => fetchImage(`/api/rooms/${room.id}/podium.png`)}
          imageKey={JSON.stringify([podium, room.players.length])}
          alt={`The podium: ${podium.map(({ name }): string => name).join(", ")}`}
          shareText={`${podium[0]?.name} won our skillcube race. Join the next one!`}
          link={getRoomUrl(room)}
        />
      )}
      {client.isHost && room.facelets && !player?.rank && <StartRound client={client} room={room} />}
      {player && room.round > 0 && <ShareLink label="Invite a friend" url={getRoomUrl(room)} />}
      {player && <JoinForm client={client} />}
      <button class="button quiet small" onClick={(): unknown => client.leave()}>Leave the room</button>
    </section>
  );
}
