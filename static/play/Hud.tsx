import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../leaderboard/format";
import type { State } from "../generated/controller";
import type { Progress } from "../generated/session";
import { CoachHud } from "./CoachPanel";
import type { GameController } from "./controller";

/** The header above the cube: game mode, timer and turn count. */
export function Hud({ controller, state, unranked }: { controller: GameController; state?: State; unranked?: boolean }): JSX.Element {
  if (state?.coaching) return <CoachHud state={state} coaching={state.coaching} />;
  if (!state || state.game.mode === "free") {
    return <header class="hud welcome"><h1>Every face is a job. Make it whole.</h1></header>;
  }
  return (
    <header class="hud">
      <div>
        <h1>{state.title}</h1>
        <p>{unranked ? "Unranked" : getModeLabel(state)}</p>
      </div>
      <GameTimer game={state.game} />
      <div>
        <strong>{state.turns} {state.turns === 1 ? "turn" : "turns"}</strong>
        <Par key={state.serial} controller={controller} facelets={state.game.facelets ?? ""} />
      </div>
    </header>
  );
}

function getModeLabel({ game, theme }: State): string {
  if (game.mode === "replay") return "Replay";
  if (game.mode === "race") return "Race";
  if (game.mode === "ranked" && !game.helped) return "Ranked";
  return theme.personal ? "Yours, unranked" : "Unranked";
}

function GameTimer({ game }: { game: Progress }): JSX.Element {
  const running = game.started > 0 && !game.won && game.mode !== "replay";
  const [, tick] = useState(0);
  useEffect((): (() => void) | undefined => {
    if (!running) return undefined;
    const timer = setInterval((): void => tick(Date.now()), 100);
    return (): void => clearInterval(timer);
  }, [running]);

  const elapsed = Date.now() - game.started;
  if (running && elapsed < 0) {
    return <p class="clock inspecting" role="timer" aria-label="Seconds of inspection left">{Math.ceil(-elapsed / 1000)}</p>;
  }
  const still = game.mode === "replay" ? (game.rival?.millis ?? 0) : game.millis;
  const digits = formatDuration(running ? elapsed : still).replace(" s", "");
  // A running timer omits the hundredths, which would flicker.
  return <p class="clock" role="timer">{running ? digits.replace(/(\.\d)\d/, "$1") : digits}</p>;
}

function Par({ controller, facelets }: { controller: GameController; facelets: string }): JSX.Element {
  const [par, setPar] = useState<number>();
  useEffect((): void => {
    controller.solver.getPar(facelets).then(setPar, (): undefined => undefined); // par is optional, so errors are ignored
  }, [controller, facelets]);
  return <p title="The turns that the solver needs">par {par ?? "…"}</p>;
}
