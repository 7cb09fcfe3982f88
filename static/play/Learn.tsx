import type { JSX } from "preact";
import type { State } from "../generated/controller";
import type { Level } from "../generated/puzzle";
import { isInProgress, type GameController } from "./controller";
import { focusStage } from "./Stage";

/** Lists the stages of the layer method, with the player's progress. Each one starts its own practice. */
export function Learn({ controller, state }: { controller: GameController; state: State }): JSX.Element | null {
  if (isInProgress(state) && !state.coaching) return null;
  const [level, otherLevel]: Level[] = state.size === 2 ? ["pocket", "classic"] : ["classic", "pocket"];
  const learnedCount = state.stages.filter(({ learned }): boolean => learned).length;
  function startLesson(lessonLevel?: Level, stage?: string): void {
    controller.startGame({ mode: "coached", level: lessonLevel, stage });
    focusStage();
  }
  return (
    <section class="card stack" aria-labelledby="learn">
      <div class="heading">
        <h2 id="learn">Learn the {state.size}×{state.size}</h2>
        <span class="small muted">{learnedCount} of {state.stages.length} stages</span>
      </div>
      <ol class="stages plain">
        {state.stages.map(({ name, title, learned }, i): JSX.Element => (
          <li key={name}>
            <button aria-current={i === state.coaching?.stage ? "step" : undefined} onClick={(): void => startLesson(level, name)}>
              {learned ? <i class="learned" role="img" aria-label="Done:">✓</i> : <i>{i + 1}</i>}
              {title}
              <span class="small muted">Practise</span>
            </button>
          </li>
        ))}
      </ol>
      {state.coaching && (
        <p class="small muted">
          U is the top, F the front (the side on your left) and R the right. D, B and L are opposite them. A letter turns
          that side clockwise, ′ turns it the other way, and 2 turns it twice.
        </p>
      )}
      <div class="pair">
        <button class="button" onClick={(): void => startLesson(level)}>Whole cube</button>
        <button class="button" onClick={(): void => startLesson(otherLevel)}>Learn the {state.size === 2 ? "3×3" : "2×2"}</button>
      </div>
    </section>
  );
}
