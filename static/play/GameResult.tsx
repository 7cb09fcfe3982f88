import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { getPlayerName, getShareUrl } from "../leaderboard/api";
import { formatDuration } from "../leaderboard/format";
import { SolveResult } from "../leaderboard/SolveResult";
import type { State } from "../generated/controller";
import { fetchImage } from "../lib/http";
import { reducedMotionQuery } from "./game";
import { ShareImage } from "./ShareImage";
import { focusStage } from "./Stage";
import { describeChallengeResult } from "./StatusLine";
import type { GameController } from "./controller";
import type { Submission } from "./submission";

/** The delay between a win and scrolling to the result, during which the cube stays in view. */
const scrollDelayMs = 1500;

/** The difference between the server's time and the page's from which it is explained. Less is an ordinary round trip. */
const noticeableDelayMs = 1000;

interface Props {
  controller: GameController;
  state: State;
  submission: Submission;
}

/** Renders a win: its rank, the share image and links to the resume page. */
export function GameResult({ controller, state, submission: { result, finished, message } }: Props): JSX.Element {
  const { game, theme } = state;
  const section = useRef<HTMLElement>(null);
  const ranked = game.mode === "ranked" && !game.helped;
  useEffect((): (() => void) | undefined => {
    // On a phone this section is below the cube. Unranked games do not scroll, as the player usually starts another.
    if (!ranked || game.settled) return undefined;
    const still = state.settings.still || reducedMotionQuery.matches;
    const timer = setTimeout((): void => section.current?.scrollIntoView({ block: "nearest", behavior: still ? "auto" : "smooth" }), scrollDelayMs);
    return (): void => clearTimeout(timer);
  }, []);

  function startLesson(): void {
    controller.startGame({ mode: "coached", level: state.game.level === "classic" ? "classic" : "pocket" });
    focusStage();
  }

  const finishedAt = game.started + game.millis;
  const card = {
    name: result?.name ?? getPlayerName() ?? "", madeUpName: result?.madeUpName ?? "", size: state.size, millis: game.millis, turns: state.turns, theme,
    level: state.title + (game.helped ? ", with hints" : game.mode === "practice" ? ", practice" : ""),
    // A ranked solve has the date of its share page and its board, which is UTC.
    date: finished ?? (ranked ? new Date(finishedAt).toISOString() : formatLocalTime(finishedAt)),
  };
  /** A stored solve with a name outside the Latin script gets the server's picture, since a device may lack that font. */
  function renderImage(): Promise<Blob> {
    const renderLocally = (): Promise<Blob> => controller.solver.renderShareImage(card);
    const isLatin = /^[\p{Script=Latin} -~]*$/u.test(card.name);
    return result && !isLatin ? fetchImage(`/s/${result.id}.png`).catch(renderLocally) : renderLocally();
  }
  const durationText = formatDuration(game.millis);
  const sharedId = result?.id ?? game.rival?.id;
  const localMillis = game.localMillis ?? game.millis;
  return (
    <section ref={section} class="card stack ending" aria-labelledby="ending">
      <h2 id="ending">Solved in {durationText}</h2>
      {game.rival && <p>{describeChallengeResult(game.rival, game.millis)}</p>}
      {game.helped && <p class="muted small">A solve with hints is unranked. Try the next one on your own!</p>}
      {message && <p class="notice small" role="status">{message}</p>}
      {game.millis - localMillis > noticeableDelayMs && (
        <p class="notice small">You finished in {formatDuration(localMillis)}, but the solve reached the server later, and its clock counts.</p>
      )}
      {result && game.level && <SolveResult level={game.level} result={result} />}
      <ShareImage
        renderImage={renderImage}
        imageKey={JSON.stringify([card, result?.id])}
        alt="The solved cube, with your time"
        shareText={`I solved the skillcube (${card.level}) in ${durationText}. Can you beat it?`}
        link={sharedId ? getShareUrl(sharedId) : location.origin}
      />
      {(game.level === "warmup" || game.helped) && <button class="button" onClick={startLesson}>Learn to solve a fully mixed cube</button>}
      {theme.personal ? <a href="/resume">Back to the Resume page</a> : <ResumeLinks state={state} />}
    </section>
  );
}

function ResumeLinks({ state }: { state: State }): JSX.Element {
  return (
    <>
      <h3>Score your resume for…</h3>
      <ul class="row plain">
        {state.theme.faces.map(({ kind, id, name }, i): JSX.Element => (
          <li key={id}>
            <a class="chip" href={`/resume?${new URLSearchParams({ [kind]: id })}`} aria-label={`Score a resume for ${name}`}>
              <i class="swatch" style={{ background: state.legend[i]?.colour }} />{name}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Formats the Unix time millis as RFC 3339, shifted to the local time zone. */
function formatLocalTime(millis: number): string {
  return new Date(millis - new Date(millis).getTimezoneOffset() * 60_000).toISOString();
}
