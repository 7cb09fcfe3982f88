import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../generated/controller";
import type { ReportResult } from "./App";
import { FacePicker } from "./FacePicker";
import { isInProgress, type GameController } from "./controller";

/** Lists the faces, with a check mark on each solved one. */
export function Legend({ controller, state, reportResult }: { controller: GameController; state: State; reportResult: ReportResult }): JSX.Element {
  const [picking, setPicking] = useState(false);
  const own = state.theme.personal;
  const hasCustomFaces = own ?? state.settings.faces !== undefined;
  const canPick = !isInProgress(state) && !controller.room;
  return (
    <section class="card stack" aria-labelledby="legend">
      <div class="heading">
        <h2 id="legend">{own ? "Your six faces" : "The six faces"}</h2>
        {canPick && <button class="button small" onClick={(): void => setPicking(true)}>Pick six</button>}
      </div>
      <ul class="legend plain">
        {state.theme.faces.map((face, i): JSX.Element => {
          const { colour, whole } = state.legend[i] ?? {};
          return (
            <li key={i}>
              <i class="swatch" style={{ background: colour }}>
                {whole && state.game.mode !== "free" && <span class="tick" role="img" aria-label="Whole:">✓</span>}
              </i>
              <span>{face.name}{own && <span class="muted"> ★{face.own ?? 0}</span>}</span>
            </li>
          );
        })}
      </ul>
      {own && <p class="muted small">Words with a ★ are your own; the rest are what those jobs ask for. None of them leaves this device.</p>}
      {hasCustomFaces && canPick && <button class="button small" onClick={(): unknown => reportResult(controller.selectFaces())}>Back to today’s faces</button>}
      {picking && <FacePicker controller={controller} picked={state.settings.faces ?? []} onClose={(): void => setPicking(false)} />}
    </section>
  );
}
