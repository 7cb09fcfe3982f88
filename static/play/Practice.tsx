import type { JSX } from "preact";
import { formatDuration } from "../leaderboard/format";
import type { State } from "../generated/controller";
import type { Deal } from "../generated/session";
import { focusStage } from "./Stage";
import { isInProgress, type GameController } from "./controller";

/** Renders the unranked game modes and the player's personal records. */
export function Practice({ controller, state }: { controller: GameController; state: State }): JSX.Element {
  const levelRecord = state.levels.find(({ level }): boolean => level === (state.game.level ?? "warmup"));
  const formatRecord = (millis = 0): string => (millis > 0 ? formatDuration(millis) : "–");
  function startPractice(deal: Deal): void {
    controller.startGame(deal);
    focusStage();
  }
  return (
    <section class="card stack" aria-labelledby="practice">
      <h2 id="practice">Just for you</h2>
      <dl class="records">
        <div><dt>Best, {levelRecord?.title}</dt><dd>{formatRecord(levelRecord?.best)}</dd></div>
        <div><dt>Average of five</dt><dd>{formatRecord(levelRecord?.average)}</dd></div>
      </dl>
      {!isInProgress(state) && (
        <div class="pair">
          <button class="button" title="This level, off the board" onClick={(): void => startPractice({ mode: "practice", level: levelRecord?.level })}>Practice cube</button>
          <button class="button" title="One more turn from solved each time" onClick={(): void => startPractice({ mode: "ladder" })}>Ladder: rung {state.climbed + 1}</button>
        </div>
      )}
    </section>
  );
}
