// Everything that the game's page needs for a room. It is loaded only when one is opened.
import "./room.css";

export { createRoom, RoomClient } from "./client";
export { Countdown, RoomControls, RoomHeading } from "./RoomControls";
export { Invitation, RoomPanel } from "./RoomPanel";
