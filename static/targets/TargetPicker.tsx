import type { JSX } from "preact";
import type { Choice, Kind } from "../generated/index";
import type { SessionMethods } from "../generated/methods";
import type { Query } from "../generated/score";
import { useCall } from "../lib/call";
import { Fold } from "../lib/Fold";
import type { GoWorker } from "../lib/rpc";
import { AdvertCheck } from "./AdvertCheck";
import "./targets.css";
import { TitleInput } from "./TitleInput";

interface Props {
  /** Any worker whose module registers wasm/handlers/session. */
  engine: GoWorker<SessionMethods>;
  query: Query;
  /** An external error that prevents scoring. It takes precedence over the query's validation error. */
  externalError?: string;
  /** Omits the advert box, for a page that has its own. */
  omitsAdvert?: boolean;
  onChange: (query: Query) => void;
}

export const kindNames: Record<Kind, string> = { designation: "Job title", function: "Function", skill: "IT skills", advert: "Advert" };

/** Edits the targets of query and their weights. */
export function TargetPicker({ engine, query, externalError, omitsAdvert, onChange }: Props): JSX.Element {
  const { value: choices } = useCall(engine, "listChoices", null, []);
  const { value: sliders = [], error } = useCall(engine, "computeWeights", { query }, [query]);
  const skills = query.skills ?? [];
  const isEmptyQuery = !query.designation && !query.function && !query.advert && skills.length === 0;

  // Changing the targets resets the weights, which apply only to the previous targets.
  const updateTargets = (change: Query): void => onChange({ ...query, ...change, weights: undefined });
  const setWeight = async (kind: Kind, percent: number): Promise<void> => {
    const moved = await engine.call("computeWeights", { query, kind, percent });
    onChange({ ...query, weights: Object.fromEntries(moved.map((s): [Kind, number] => [s.kind, s.percent])) });
  };
  const renderOption = ({ id, name }: Choice): JSX.Element => <option key={id} value={id}>{name}</option>;

  return (
    <div class="targets">
      <TitleInput
        engine={engine} value={query.designation ?? ""} placeholder={isEmptyQuery ? "Best fit, or type a title" : "Type a title"}
        onChange={(designation): void => updateTargets({ designation })}
      />
      <label>
        Function (line of work)
        <select class="field" value={query.function ?? ""} onChange={({ currentTarget }): void => updateTargets({ function: currentTarget.value })}>
          <option value="">{isEmptyQuery ? "Best fit" : "None"}</option>
          {choices?.functions.map(renderOption)}
        </select>
      </label>
      {(externalError ?? error) && <p class="notice error wide" role="alert">{externalError ?? error}</p>}
      {query.advert && !omitsAdvert && <AdvertCheck advert={query.advert} />}
      <Fold
        className="wide" summary={`Add ${omitsAdvert ? "" : "an advert or "}IT skills, or change the weights`}
        isInUse={skills.length > 0 || (!!query.advert && !omitsAdvert)}
      >
        <div class="targets">
          {!omitsAdvert && (
            <label class="wide">
              Advert
              <textarea
                class="field" rows={3} value={query.advert ?? ""} placeholder="Paste a job advert"
                onInput={({ currentTarget }): void => updateTargets({ advert: currentTarget.value.trim() && currentTarget.value })}
              />
            </label>
          )}
          <div class="wide row">
            <select class="field skill" aria-label="Add an IT skill" value="" onChange={({ currentTarget }): void => updateTargets({ skills: [...skills, currentTarget.value] })}>
              <option value="">Add an IT skill</option>
              {choices?.skills.filter(({ id }): boolean => !skills.includes(id)).map(renderOption)}
            </select>
            {choices?.skills.filter(({ id }): boolean => skills.includes(id)).map(({ id, name }): JSX.Element => (
              <button
                key={id} type="button" class="button small" aria-label={`Remove ${name}`}
                onClick={(): void => updateTargets({ skills: skills.filter((other): boolean => other !== id) })}
              >
                {name} ✕
              </button>
            ))}
          </div>
          {sliders.length > 1 && !error && (
            <fieldset class="wide weights">
              <legend>Weights, out of 100</legend>
              {sliders.map(({ kind, percent }): JSX.Element => (
                <div key={kind}>
                  <span>{kindNames[kind]}</span>
                  <input
                    type="range" min={0} max={100} value={percent} aria-label={`Weight of ${kindNames[kind]}`}
                    onInput={({ currentTarget }): void => void setWeight(kind, currentTarget.valueAsNumber)}
                  />
                  <b>{percent}</b>
                </div>
              ))}
            </fieldset>
          )}
        </div>
      </Fold>
    </div>
  );
}
