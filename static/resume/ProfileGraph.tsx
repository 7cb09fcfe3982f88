import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rating } from "../generated/score";

interface Props {
  profile: Rating[];
  /** A second profile, rendered as a tick mark on each bar. */
  overlay?: Rating[];
  onPick?: (id: string) => void;
}

const collapsedCount = 6;

export function ProfileGraph({ profile, overlay, onPick }: Props): JSX.Element {
  const [all, setAll] = useState(false);
  return (
    <div class="profile">
      <ol class="plain">
        {profile.slice(0, all ? undefined : collapsedCount).map(({ id, name, index, percentile, peers }): JSX.Element => {
          const other = overlay?.find((rating): boolean => rating.id === id);
          return (
            <li key={id}>
              {onPick ? <button type="button" title={`Score for ${name}`} onClick={(): void => onPick(id)}>{name}</button> : <span>{name}</span>}
              <span class="bar" aria-hidden="true">
                <span style={{ width: `${index}%` }} />
                {other && <i style={{ left: `${other.index}%` }} />}
              </span>
              <b>{Math.round(index)}</b>
              <span class="muted">
                {other ? `→ ${Math.round(other.index)}` : percentile !== null && `above ${percentile}% of ${peers}`}
              </span>
            </li>
          );
        })}
      </ol>
      {profile.length > collapsedCount && (
        <button type="button" class="button small quiet" onClick={(): void => setAll(!all)}>{all ? "Show fewer" : `Show all ${profile.length}`}</button>
      )}
    </div>
  );
}
