import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { PointerHandler } from "../game/protocol";
import type { State, Stroke } from "../generated/controller";
import type { Game } from "./game";

/** Hosts the game's iframe, which only renders. Pointer and key events are captured here and forwarded individually. */
export function Stage({ game, state, children }: { game: Game; state?: State; children?: ComponentChildren }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const pointer = useRef<number>(undefined);
  useLayoutEffect((): void => container.current?.append(game.frame), [game]);
  useEffect((): (() => void) => {
    const listener = (event: KeyboardEvent): void => {
      if (game.drawn && pressKey(game, event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return (): void => removeEventListener("keydown", listener);
  }, [game]);

  function forwardPointer(event: PointerEvent, handler: PointerHandler | undefined): void {
    const { left, top } = game.frame.getBoundingClientRect();
    handler?.(event.clientX - left, event.clientY - top, event.timeStamp);
  }
  function endPointer(event: PointerEvent, handler: PointerHandler | undefined): void {
    if (event.pointerId !== pointer.current) return;
    pointer.current = undefined;
    forwardPointer(event, handler);
  }

  return (
    <div
      class={`stage ${state ? "ready" : ""} ${state?.settings.unfolded ? "unfolded" : ""}`}
      role="application"
      aria-label="The cube. Type U, R, F, D, L or B to turn a face, with Shift to turn it back. The arrow keys turn the whole cube."
      tabIndex={0}
      data-facelets={state?.facelets}
      onPointerDown={(event): void => {
        if (!state || event.button !== 0) return;
        pointer.current = event.pointerId;
        event.currentTarget.setPointerCapture(event.pointerId);
        forwardPointer(event, game.module?.pressPointer);
      }}
      onPointerMove={(event): void => {
        if (event.pointerId === pointer.current) forwardPointer(event, game.module?.dragPointer);
      }}
      onPointerUp={(event): void => endPointer(event, game.module?.releasePointer)}
      onLostPointerCapture={(event): void => endPointer(event, game.module?.cancelPointer)}
    >
      <div class="frame" ref={container} />
      {!state && <Loading game={game} />}
      {state?.stroke && <GestureHint stroke={state.stroke} />}
      {children}
    </div>
  );
}

/** Scrolls the cube into view and gives it keyboard focus. */
export function focusStage(): void {
  document.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
  document.querySelector(".hud")?.scrollIntoView({ block: "nearest" });
}

/** Forwards event to game, and returns whether the game handled it. */
function pressKey(game: Game, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (target.closest("input, textarea, select, dialog") || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return false;
    game.sendCommand(key === "y" || event.shiftKey ? { redo: true } : { undo: true });
    return true;
  }
  // Arrow keys scroll the page unless the stage has focus.
  if (event.repeat || (event.code.startsWith("Arrow") && !target.closest(".stage"))) return false;
  return game.module?.handleKey(event.key, event.code, event.shiftKey) ?? false;
}

function Loading({ game }: { game: Game }): JSX.Element {
  return (
    <div class="loading">
      <div class="model" aria-hidden="true">
        {["top", "front", "right"].map((side): JSX.Element => (
          <div key={side} class={side}>{Array.from({ length: 9 }, (): JSX.Element => <i />)}</div>
        ))}
      </div>
      {game.failed ? (
        <p class="notice error" role="alert">
          The cube could not start. It needs a connection to load, and a browser with WebGL. <a href="/">Try again</a>
        </p>
      ) : (
        <progress value={game.loaded} aria-label="Loading the cube" />
      )}
    </div>
  );
}

function GestureHint({ stroke: { from, to } }: { stroke: Stroke }): JSX.Element {
  const style = { left: `${from.x}px`, top: `${from.y}px`, "--x": `${to.x - from.x}px`, "--y": `${to.y - from.y}px` };
  return (
    <svg class="finger" style={style} viewBox="0 0 48 56" aria-hidden="true">
      <circle cx="17" cy="8" r="12" />
      <path d="M12 33V9a5 5 0 0 1 10 0v12a4.5 4.5 0 0 1 8.5 2 4.5 4.5 0 0 1 8 2.5A4.3 4.3 0 0 1 46 28v10c0 9-6 16-15 16h-4c-6 0-10-3-13-7L3.5 33c-3-5 3-9 6.5-4z" />
    </svg>
  );
}
