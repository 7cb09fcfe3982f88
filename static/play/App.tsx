import type { JSX } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { Board } from "../leaderboard/Board";
import { getErrorMessage } from "../lib/errors";
import { StatusLine } from "./StatusLine";
import { CoachPanel } from "./CoachPanel";
import { OtherModes, StartControls, Toolbar } from "./Controls";
import { ConfirmDialog } from "./Dialog";
import { dropStrayTap } from "./doubleTap";
import { GameResult } from "./GameResult";
import { Hud } from "./Hud";
import { Learn } from "./Learn";
import { Legend } from "./Legend";
import { Practice } from "./Practice";
import { Stage } from "./Stage";
import { isInProgress, type GameController } from "./controller";
import { useSubmission } from "./submission";

/** Awaits task, and displays its result (if a string) or its error message as a notice. */
export type ReportResult = (task: Promise<unknown>) => Promise<void>;

export function App({ controller }: { controller: GameController }): JSX.Element {
  const { game } = controller;
  const [, forceRender] = useReducer((count: number): number => count + 1, 0);
  const [notice, setNotice] = useState<{ text: string; serial?: number }>();
  const reportResult: ReportResult = async (task): Promise<void> => {
    const text = await task.catch(getErrorMessage);
    setNotice(typeof text === "string" ? { text, serial: game.state?.serial } : undefined);
  };
  useEffect((): (() => void) => {
    void reportResult(controller.initialize());
    return game.subscribe((): void => forceRender(undefined));
  }, [controller]);
  useEffect((): void => {
    if (game.drawn) void controller.solver; // preloads the solver after the first frame
  }, [game.drawn]);

  const state = game.drawn ? game.state : undefined;
  const submission = useSubmission(game.state);
  const inProgress = state !== undefined && isInProgress(state);
  const { room } = controller;
  const controlProps = { controller, state, reportResult };
  return (
    <div class={room ? "play in-room" : "play"}>
      <section class="arena" aria-label="Game">
        {room && state?.game.mode === "free"
          ? <room.RoomHeading client={room.client} />
          : <Hud controller={controller} state={state} unranked={submission.unranked} />}
        <Stage game={game} state={state}>{room && <room.Countdown client={room.client} />}</Stage>
        {state?.coaching && <CoachPanel controller={controller} state={state} coaching={state.coaching} />}
        {!state?.coaching && (!room || state?.stroke) && <StatusLine controller={controller} state={state} />}
        <div class="controls" onClickCapture={dropStrayTap}>
          {room && <room.RoomControls client={room.client} />}
          {room && <room.Invitation client={room.client} />}
          {!room && !inProgress && <StartControls {...controlProps} />}
          <Toolbar {...controlProps} />
          {!room && !inProgress && <OtherModes {...controlProps} />}
          {notice && notice.serial === state?.serial && <p class="notice small" role="alert">{notice.text}</p>}
        </div>
      </section>
      <div class="side stack">
        {room && <room.RoomPanel client={room.client} />}
        {state?.game.won && !["replay", "coached", "race"].includes(state.game.mode) && (
          <GameResult key={state.serial} controller={controller} state={state} submission={submission} />
        )}
        {state && <Legend controller={controller} state={state} reportResult={reportResult} />}
        {state && !room && (
          <>
            {!state.coaching && <Board level={state.game.level ?? "warmup"} />}
            <Learn controller={controller} state={state} />
            <Practice controller={controller} state={state} />
          </>
        )}
      </div>
      {inProgress && controller.pendingChallenge && (
        <ConfirmDialog
          title="Give up this cube?"
          text={`You are in the middle of a solve. Racing ${controller.pendingChallenge.name} starts a new cube, and this one is lost.`}
          confirmLabel="Give it up and race"
          onConfirm={(): void => controller.startChallenge()}
          onClose={(): void => controller.dismissChallenge()}
        />
      )}
    </div>
  );
}
