import type { JSX } from "preact";
import type { Bullet, Change } from "../generated/paraphrase";
import { useCall } from "../lib/call";
import type { PanelProps } from "../resume/panel";
import { Alternatives, BulletRow } from "./BulletRow";
import { CallStatus } from "./CallStatus";
import { featureWorker } from "../features/client";
import "./improve.css";
import { RejectedNote } from "./RejectedNote";
import { type SuggestionActions, useSuggestionActions } from "./suggestions";
import { WordDiff } from "./WordDiff";

/** Returns the key of a bullet's suggestion. It ignores line wrapping. */
function getKey({ text }: Bullet): string {
  return text.replace(/\s+/g, " ");
}

/** Lists the suggested changes to accept or reject, and every other bullet with its alternatives and question. */
export default function Polish(props: PanelProps): JSX.Element {
  const { source, query } = props;
  const callState = useCall(featureWorker, "polishResume", { source, query }, [source, query.advert]);
  const actions = useSuggestionActions(props);
  const { bullets = [], jobs = [] } = callState.value ?? {};
  const suggested = bullets.filter(({ change }): boolean => change !== null);
  const pending = suggested.filter((bullet): boolean => !actions.isRejected(getKey(bullet)));
  const changes = pending.flatMap(({ change }): Change[] => (change ? [change] : []));
  const others = bullets.filter(({ change, alternatives, question }): boolean => !change && (alternatives.length > 0 || !!question));

  return (
    <div class="side-by-side improve">
      <section class="card stack" aria-labelledby="suggestions">
        <div>
          <h3 id="suggestions" class="card-title">Suggested changes</h3>
          <p class="muted small">The same facts and keywords in stronger sentences. Nothing changes until you accept it.</p>
        </div>
        <CallStatus callState={{ ...callState, error: actions.error ?? callState.error }} />
        {callState.value && pending.length === 0 && <p class="notice success" role="status">There is nothing more to suggest.</p>}
        <ol class="plain changes" hidden={pending.length === 0}>
          {pending.map((bullet, i): JSX.Element => <ChangeRow key={i} bullet={bullet} actions={actions} />)}
        </ol>
        {changes.length > 1 && (
          <p>
            <button type="button" class="button primary" onClick={(): void => actions.accept(changes, `Changed ${changes.length} lines.`)}>
              Accept all {changes.length}
            </button>
          </p>
        )}
        <RejectedNote keys={suggested.map(getKey)} actions={actions} />
      </section>
      <section class="card stack" aria-labelledby="rewording" hidden={others.length === 0}>
        <div>
          <h3 id="rewording" class="card-title">Reword any bullet</h3>
          <p class="muted small">Open one for other ways to say it, or to add its result.</p>
        </div>
        <ol class="plain bullets">
          {others.map((bullet, i): JSX.Element => (
            <li key={`${i} ${bullet.text}`}>
              {bullet.job !== others[i - 1]?.job && <h4 class="muted small">{jobs[bullet.job] ?? "Other work"}</h4>}
              <BulletRow bullet={bullet} actions={actions} />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function ChangeRow({ bullet, actions }: { bullet: Bullet; actions: SuggestionActions }): JSX.Element | null {
  const { change } = bullet;
  return change && (
    <li class="stack">
      <p class="muted"><WordDiff text={change.before} other={change.after} tag="del" /></p>
      <p><WordDiff text={change.after} other={change.before} tag="ins" /></p>
      <div class="row" role="group" aria-label={`Change “${getKey(bullet)}”`}>
        <span class="muted small reason">{change.reason}</span>
        <button type="button" class="button small" onClick={(): void => actions.accept([change], "Changed one line.")}>Accept</button>
        <button type="button" class="button small quiet" onClick={(): void => actions.reject(getKey(bullet))}>Reject</button>
      </div>
      {bullet.alternatives.length > 0 && (
        <details>
          <summary class="small">Other ways to say it</summary>
          <Alternatives bullet={bullet} actions={actions} />
        </details>
      )}
    </li>
  );
}
