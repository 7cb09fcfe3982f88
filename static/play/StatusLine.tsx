import type { JSX } from "preact";
import { formatDuration } from "../leaderboard/format";
import type { State } from "../generated/controller";
import type { Rival } from "../generated/session";
import type { GameController } from "./controller";

const lessons = {
  turn: "Drag the row along the arrow.",
  orbit: "Solved! Now drag beside the cube to look around.",
  start: "That is all there is to it. Press Start!",
};

/** The status line below the cube, which displays the highest-priority message. */
export function StatusLine({ controller, state }: { controller: GameController; state?: State }): JSX.Element {
  if (controller.awaitingHelp) return <p class="coach" role="status">Working out a solution…</p>;
  const completedFaces = state?.finished && !state.solved && !state.lesson && !state.hint ? state.finished.slice(0, 2) : [];
  return (
    <p class="coach" role="status">
      {completedFaces.length === 0 && <span>{state ? getStatusMessage(state, controller.pendingChallenge) : "Unpacking the cube…"}</span>}
      {completedFaces.map((face): JSX.Element => (
        <span key={face} class="cheer"><i class="swatch" style={{ background: state?.legend[face]?.colour }} />{state?.theme.faces[face]?.name} is whole!</span>
      ))}
    </p>
  );
}

export function describeChallengeResult(rival: Rival, millis: number): string {
  const lead = rival.millis - millis;
  return lead > 0 ? `You beat ${rival.name} by ${formatDuration(lead)}!` : `${rival.name} was ${formatDuration(-lead)} faster.`;
}

function getStatusMessage({ game, lesson, hint, showing, solved, theme, best }: State, challenge?: Rival): string {
  const { rival } = game;
  if (lesson === "start" && challenge) return `Press Start, and beat ${challenge.name}: ${formatDuration(challenge.millis)}`;
  if (lesson === "turn" && challenge) return `First, a ten-second lesson. ${lessons.turn}`;
  if (lesson) return lessons[lesson];
  if (game.mode === "replay") return `${rival?.name ?? ""} solved it like this.`;
  if (game.won && rival) return describeChallengeResult(rival, game.millis);
  if (game.won) return best ? "Solved, and your best yet!" : "Solved! Every face is whole.";
  if (hint) return `Follow the arrow${hint.endsWith("2") ? ", twice" : ""}: ${hint}`;
  if (showing) return "Watch. Touch the cube to take over.";
  if (game.mode === "free") return solved && game.moves.length > 0 ? "Every face is whole!" : "Drag a row to turn it. Press Start to race.";
  if (game.helped) return "With a hint, this solve is unranked.";
  if (rival) return `Beat ${rival.name}: ${formatDuration(rival.millis)}`;
  if (theme.personal) return "The words with a ★ are from your resume.";
  if (game.mode === "practice" && game.started > 0 && game.moves.length === 0) return "The countdown, or your first turn, starts the clock.";
  if (game.mode !== "ranked" && game.moves.length === 0) return "Have a look. Your first turn starts the clock.";
  return game.moves.length === 0 ? "Go! Drag beside the cube to look around." : "Make every face whole.";
}
