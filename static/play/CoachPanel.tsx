import type { JSX } from "preact";
import type { Coaching, Span, State } from "../generated/controller";
import type { GameController } from "./controller";
import { focusStage } from "./Stage";

/** The most moves that are listed. Only a recovery is longer. */
const maxListedMoves = 12;

/** The header of a coached game: the stage, and a segment for each stage of the method. */
export function CoachHud({ state, coaching }: { state: State; coaching: Coaching }): JSX.Element {
  const { stage, doneCount, finished } = coaching;
  const title = finished ? "Well done!" : `Stage ${stage + 1} of ${state.stages.length}: ${state.stages[stage]?.title.toLowerCase()}`;
  return (
    <header class="hud coached">
      <h1>{title}</h1>
      <div class="stage-bars" aria-hidden="true">
        {state.stages.map(({ name }, i): JSX.Element => (
          <i key={name} style={{ "--done": `${i === stage ? doneCount * 25 : Number(i < stage) * 100}%` }} />
        ))}
      </div>
    </header>
  );
}

/** The coach's instruction and sequence, below the cube. */
export function CoachPanel({ controller, state, coaching }: { controller: GameController; state: State; coaching: Coaching }): JSX.Element {
  if (coaching.finished) return <CoachResult controller={controller} state={state} />;
  const { moves, moveIndex, recovering } = coaching;
  return (
    <section class={`coach-panel${recovering ? " recovering" : ""}`} aria-label="Coach">
      <ol class="sequence plain" aria-label="Sequence">
        {moves.slice(0, maxListedMoves).map((move, i): JSX.Element => (
          <li key={i} class={i < moveIndex ? "made" : ""} aria-current={i === moveIndex ? "step" : undefined}>
            <MoveIcon move={move} />{move.replace("'", "′")}
          </li>
        ))}
      </ol>
      <p class="instruction" role="status"><Spans spans={coaching.instruction} /></p>
      {coaching.rotated && (
        <button class="button small" onClick={(): void => controller.game.sendCommand({ hold: true })}>Hold it the coach’s way</button>
      )}
      <p class="small muted">Goal: <Spans spans={coaching.goal} /></p>
    </section>
  );
}

function Spans({ spans }: { spans: Span[] }): JSX.Element {
  return (
    <>
      {spans.map(({ text, colour }, i): JSX.Element | string =>
        colour ? <b key={i} class="tile-name"><i class="swatch" style={{ background: colour }} />{text}</b> : text)}
    </>
  );
}

/** For each layer, the path of its clockwise turn on the front face, in a 24×24 viewBox, and the scale that reverses it. */
const arrowPaths: Record<string, [path: string, mirror: string]> = {
  R: ["M19 21V3m-3.5 4L19 3l3.5 4", "1 -1"],
  L: ["M5 3v18m-3.5-4L5 21l3.5-4", "1 -1"],
  M: ["M12 3v18m-3.5-4L12 21l3.5-4", "1 -1"],
  U: ["M21 5H3m4-3.5L3 5l4 3.5", "-1 1"],
  D: ["M3 19h18m-4-3.5L21 19l-4 3.5", "-1 1"],
  E: ["M3 12h18m-4-3.5L21 12l-4 3.5", "-1 1"],
  F: ["M8 18a7 7 0 1 1 11-5m-4-3.5L19 13l3-4.5", "-1 1"],
  S: ["M8 18a7 7 0 1 1 11-5m-4-3.5L19 13l3-4.5", "-1 1"],
  B: ["M21 9C18 2 6 2 3 9m0-5v5h5", "-1 1"],
};

function MoveIcon({ move }: { move: string }): JSX.Element {
  const [path, mirror] = arrowPaths[move.charAt(0)] ?? [];
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path class="grid" d="M1.5 1.5h21v21h-21zM8.5 1.5v21M15.5 1.5v21M1.5 8.5h21M1.5 15.5h21" />
      <path d={path} transform={move.endsWith("'") ? `translate(12 12) scale(${mirror}) translate(-12 -12)` : undefined} />
    </svg>
  );
}

function CoachResult({ controller, state }: { controller: GameController; state: State }): JSX.Element {
  const { stage, level, won } = state.game;
  const practised = state.stages.find(({ name }): boolean => name === stage);
  function practiseAgain(): void {
    controller.startGame({ mode: "coached", level, stage });
    focusStage();
  }
  return (
    <section class="coach-panel" aria-label="Coach">
      <p class="instruction" role="status">
        {practised ? `You did it: ${practised.title.toLowerCase()}.` : "You solved the whole cube, layer by layer!"}
      </p>
      <div class="row">
        <button class="button small" onClick={practiseAgain}>{practised ? "Practise it again" : "Another with the coach"}</button>
        {!won && <button class="button small primary" onClick={(): void => controller.startCoaching()}>Carry on</button>}
      </div>
    </section>
  );
}
