import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/controller";
import type { Level } from "../generated/puzzle";
import type { ReportResult } from "./App";
import { ConfirmDialog } from "./Dialog";
import { SettingsDialog } from "./SettingsDialog";
import { focusStage } from "./Stage";
import { isInProgress, type GameController } from "./controller";

interface Props {
  controller: GameController;
  /** Undefined while the game module loads. */
  state?: State;
  reportResult: ReportResult;
}

const levels: [Level, string][] = [["warmup", "Warm-up"], ["pocket", "2×2"], ["classic", "3×3"]];

export function LevelSelector({ level, disabled, onSelect }: { level: Level; disabled?: boolean; onSelect: (level: Level) => void }): JSX.Element {
  return (
    <div class="segments" role="group" aria-label="Level">
      {levels.map(([id, name]): JSX.Element => (
        <button key={id} aria-pressed={id === level} disabled={disabled} onClick={(): void => onSelect(id)}>{name}</button>
      ))}
    </div>
  );
}

/** The ways to play other than alone against the clock. */
export function OtherModes({ controller, state, reportResult }: Props): JSX.Element {
  const [creating, setCreating] = useState(false);
  function createRoom(): void {
    setCreating(true);
    void reportResult(controller.createRoom()).then((): void => setCreating(false)).then(focusStage);
  }
  function startLesson(): void {
    controller.startGame({ mode: "coached", level: state?.size === 2 ? "pocket" : "classic" });
    focusStage();
  }
  return (
    <div class="pair">
      <button class="button small" disabled={!state} onClick={startLesson}>Learn to solve it</button>
      <button class="button small" disabled={!state || creating} onClick={createRoom}>Race a friend</button>
    </div>
  );
}

/** The level selector and the primary button. Space also activates the button, as on a speedcubing timer. */
export function StartControls({ controller, state, reportResult }: Props): JSX.Element {
  const [starting, setStarting] = useState(false);
  const level = state?.game.level ?? "warmup";
  const [label, startGame] = getNextGameAction(controller, state, level);

  function launchGame(): void {
    if (!state || starting) return;
    setStarting(true);
    focusStage();
    void reportResult(Promise.resolve().then(startGame)).then((): void => setStarting(false));
  }
  useEffect((): (() => void) => {
    const listener = (event: KeyboardEvent): void => {
      if (event.code !== "Space" || !(event.target as HTMLElement).closest(".stage")) return;
      event.preventDefault();
      launchGame();
    };
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  });

  return (
    <div class="launcher">
      {state?.game.mode === "replay" ? (
        <>
          <a class="button quiet small" href="/">Close</a>
          <button class="button small" onClick={(): void => controller.game.sendCommand({ deal: state.game })}>Again</button>
        </>
      ) : (
        <LevelSelector level={level} disabled={!state} onSelect={(id): void => controller.startGame({ mode: "free", level: id })} />
      )}
      <button class={`button primary ${state?.lesson === "start" ? "beckon" : ""}`} disabled={!state || starting} onClick={launchGame}>{label}</button>
    </div>
  );
}

/** Returns the primary button's label and action: repeat the last mode, or else start a ranked game. */
function getNextGameAction(controller: GameController, state: State | undefined, level: Level): [string, () => unknown] {
  if (controller.pendingChallenge) return ["Start", (): void => controller.startChallenge()];
  // Navigating restores any solve that the replay has set aside, and asks before discarding it.
  if (state?.game.mode === "replay") return ["Beat this time", (): void => location.assign(`/?beat=${state.game.rival?.id}`)];
  if (state?.game.mode === "ladder") return [state.game.helped ? "Try again" : "Next rung", (): void => controller.startGame({ mode: "ladder" })];
  if (state?.theme.personal) return ["Shuffle", (): void => controller.startGame({ mode: "practice", level })];
  if (state?.game.mode === "practice") return ["Again", (): void => controller.startGame({ mode: "practice", level })];
  return ["Start", (): Promise<unknown> => controller.startRankedGame(level)];
}

/** SVG paths of the toolbar icons, in a 24×24 viewBox. */
const icons = {
  Undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  Redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  Hint: "M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  "Show me": "M7 4v16l13-8z",
  Coach: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  Stop: "M6 6h12v12H6z",
  Unfold: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM9 9h6v6H9z",
  Settings: "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
};

interface ToolProps {
  name: keyof typeof icons;
  enabled: boolean | undefined;
  pressed?: boolean;
  onActivate: () => unknown;
}

function ToolButton({ name, enabled, pressed, onActivate }: ToolProps): JSX.Element {
  return (
    <button class="tool" disabled={!enabled} aria-pressed={pressed} onClick={onActivate}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icons[name]} /></svg>
      {name}
    </button>
  );
}

export function Toolbar({ controller, state, reportResult }: Props): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [unconfirmedHelp, setUnconfirmedHelp] = useState<() => unknown>();
  const { game } = controller;
  const { mode, helped, won } = state?.game ?? {};
  const mayGetHelp = state !== undefined && mode !== "replay" && (mode !== "race" || won);
  const canHelp = mayGetHelp && state.turnable && !state.solved && !state.coaching?.finished;
  const isRanked = mode === "ranked" && !helped && !won;
  const unfolded = state?.settings.unfolded ?? false;

  /** Runs help at once, or after confirmation if it would make a ranked solve unranked. */
  const confirmHelp = (help: () => unknown): unknown => (isRanked ? setUnconfirmedHelp((): typeof help => help) : help());
  const requestHelp = (show: boolean): unknown => confirmHelp((): unknown => reportResult(controller.requestHelp(show)));
  function startCoaching(): void {
    controller.startCoaching();
    focusStage();
  }
  return (
    <>
      <div class="tools">
        <ToolButton name="Undo" enabled={state?.turnable && state.game.moves.length > 0} onActivate={(): void => game.sendCommand({ undo: true })} />
        <ToolButton name="Redo" enabled={state?.turnable && state.game.undone.length > 0} onActivate={(): void => game.sendCommand({ redo: true })} />
        <ToolButton name="Coach" enabled={mayGetHelp && state.coaching?.finished !== false} onActivate={(): unknown => confirmHelp(startCoaching)} />
        <ToolButton name="Hint" enabled={canHelp && mode !== "coached"} onActivate={(): unknown => requestHelp(false)} />
        {state?.showing && state.turnable ? (
          <ToolButton name="Stop" enabled onActivate={(): void => game.sendCommand({ stop: true })} />
        ) : (
          <ToolButton name="Show me" enabled={canHelp} onActivate={(): unknown => requestHelp(true)} />
        )}
        <ToolButton name="Unfold" enabled={Boolean(state)} pressed={unfolded} onActivate={(): void => controller.updateSettings({ unfolded: !unfolded })} />
        <ToolButton name="Settings" enabled={Boolean(state)} onActivate={(): void => setSettingsOpen(true)} />
      </div>
      {unconfirmedHelp && (
        <ConfirmDialog
          title="Get help?"
          text="With help, this solve is unranked: it goes on no board and into none of your records."
          confirmLabel="Yes, help me"
          onConfirm={unconfirmedHelp}
          onClose={(): void => setUnconfirmedHelp(undefined)}
        />
      )}
      {state && isInProgress(state) && mode !== "race" && <GiveUpButton key={state.turns} controller={controller} state={state} />}
      {state?.game.won && ["practice", "ladder"].includes(state.game.mode) && !state.theme.personal && (
        <button class="button quiet small" onClick={(): unknown => reportResult(controller.startRankedGame(state.game.level ?? "warmup"))}>Race for the leaderboard</button>
      )}
      {state && settingsOpen && <SettingsDialog controller={controller} state={state} onClose={(): void => setSettingsOpen(false)} />}
    </>
  );
}

/** The turn count from which giving up needs confirmation, to guard against accidental taps. */
const confirmTurnCount = 10;

function GiveUpButton({ controller, state }: { controller: GameController; state: State }): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  function giveUp(): void {
    if (confirming || state.turns < confirmTurnCount) controller.startGame({ mode: "free", level: state.game.level });
    else setConfirming(true);
  }
  const label = state.coaching ? "Leave the coach" : "Give up this cube";
  return <button class="button quiet small" onClick={giveUp}>{confirming ? "Press again to give up" : label}</button>;
}
