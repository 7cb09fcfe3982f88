import type { JSX } from "preact";
import type { Advice, Request } from "../generated/advice";

interface Props {
  request: Request;
  plan: Advice;
  onChange: (request: Request) => void;
}

/** Edits the goal of the advice request. */
export function GoalPicker({ request, plan, onChange }: Props): JSX.Element {
  const { score, percentile = null, room, also = [] } = request;
  const renderGoalButton = (label: string, pressed: boolean, initialRequest: Request): JSX.Element => (
    <button type="button" aria-pressed={pressed} onClick={(): void => onChange(initialRequest)}>{label}</button>
  );
  const renderSlider = (label: string, value: number, [min, max]: [number, number], buildRequest: (value: number) => Request): JSX.Element => (
    <label class="setting">
      <span>{label} <b>{value}</b></span>
      <input type="range" min={min} max={max} value={value} onInput={({ currentTarget }): void => onChange(buildRequest(currentTarget.valueAsNumber))} />
    </label>
  );
  const byScore = percentile === null && room === undefined;

  return (
    <>
      <div class="segments" role="group" aria-label="Goal">
        {renderGoalButton("Score", byScore, {})}
        {(plan.peers > 0 || percentile !== null) && renderGoalButton("Percentile", percentile !== null, { percentile: 90 })}
        {renderGoalButton("Several jobs", room !== undefined, { room: 5 })}
      </div>
      {byScore && renderSlider("Score to beat", score ?? Math.round(plan.goal ?? plan.from), [0, 100], (score): Request => ({ score }))}
      {percentile !== null &&
        renderSlider(`Percentile to beat among ${plan.peers} real resumes (100 is their best)`, percentile, [0, 100], (percentile): Request => ({ percentile }))}
      {room !== undefined && (
        <>
          {renderSlider("Changes that you have room for", room, [1, 20], (room): Request => ({ room, also }))}
          <label class="setting">
            <span>Other job titles that this resume must suit, with commas between</span>
            <input
              class="field" defaultValue={also.join(", ")} placeholder="Data Analyst, Product Manager"
              onChange={({ currentTarget }): void => onChange({ room, also: currentTarget.value.match(/[^,\s][^,]*/g) ?? [] })}
            />
          </label>
        </>
      )}
    </>
  );
}
