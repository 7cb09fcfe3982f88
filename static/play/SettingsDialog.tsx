import type { JSX } from "preact";
import type { State } from "../generated/controller";
import type { Scheme } from "../generated/keymap";
import { Dialog } from "./Dialog";
import { isInProgress, type GameController } from "./controller";

const switches = [
  ["wordsOnly", "Words only", "Tiles stay grey until their face is whole, so knowing the keywords is the game."],
  ["colourBlind", "Colour-blind palette", "Six colours that differ in lightness as well as hue."],
  ["inspection", "15 seconds of inspection", "In practice, the clock starts after a countdown."],
  ["still", "Reduce motion", "Turns land at once, with no confetti."],
] as const;

const schemes: Record<Scheme, { name: string; keys: [string, string][] }> = {
  letters: {
    name: "Face letters",
    keys: [["U R F D L B", "a face"], ["M E S", "a slice"], ["X Y Z", "the whole cube"], ["Shift", "the other way"], ["W", "then a face: wide"]],
  },
  cstimer: {
    name: "csTimer",
    keys: [
      ["I K", "R R′"], ["D E", "L L′"], ["J F", "U U′"], ["S L", "D D′"], ["H G", "F F′"], ["W O", "B B′"],
      ["U M", "Rw Rw′"], ["V R", "Lw Lw′"], [", C", "Uw Uw′"], ["Z /", "Dw Dw′"],
      ["5 X", "M M′"], ["2 9", "E E′"], ["0 1", "S S′"], ["T B", "x x′"], ["; A", "y y′"], ["P Q", "z z′"],
    ],
  },
};
const commonKeys: [string, string][] = [["← ↑ → ↓", "look around"], ["Ctrl+Z", "undo"], ["Ctrl+Y", "redo"], ["Space", "next cube"]];

export function SettingsDialog({ controller, state, onClose }: { controller: GameController; state: State; onClose: () => void }): JSX.Element {
  const { settings } = state;
  function startTutorial(): void {
    controller.game.sendCommand({ lesson: true });
    onClose();
  }
  return (
    <Dialog title="Settings" onClose={onClose}>
      {switches.map(([key, name, note]): JSX.Element => (
        <label key={key} class="switch">
          <input type="checkbox" checked={settings[key]} onChange={(event): void => controller.updateSettings({ [key]: event.currentTarget.checked })} />
          <strong>{name}</strong>
          <span class="muted small">{note}</span>
        </label>
      ))}
      <div class="heading">
        <h3>Keys</h3>
        <div class="segments" role="group" aria-label="Keys">
          {(Object.keys(schemes) as Scheme[]).map((keys): JSX.Element => (
            <button key={keys} aria-pressed={settings.keys === keys} onClick={(): void => controller.updateSettings({ keys })}>{schemes[keys].name}</button>
          ))}
        </div>
      </div>
      <ul class="keys plain small">
        {[...schemes[settings.keys].keys, ...commonKeys].map(([keys, meaning]): JSX.Element => (
          <li key={keys}><kbd>{keys}</kbd> {meaning}</li>
        ))}
      </ul>
      {!isInProgress(state) && <button class="button" onClick={startTutorial}>Take the ten-second lesson</button>}
    </Dialog>
  );
}
