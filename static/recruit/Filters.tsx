import type { JSX } from "preact";
import type { Choice, Filter, FilterCount, Shortlist } from "../generated/shortlist";
import { Fold } from "../lib/Fold";
import { hasRequirements } from "./CriteriaCard";
import { DraftInput, NumberInput } from "./DraftInput";
import type { PanelProps } from "./panel";

const degreeLabels: Record<string, string> = {
  secondary: "10th grade", school: "12th grade", diploma: "Diploma", bachelor: "Bachelor’s", master: "Master’s", doctorate: "Doctorate",
};

/** The search box and the filters, with the counts of list. */
export function Filters({ criteria, onCriteriaChange, list }: PanelProps & { list?: Shortlist }): JSX.Element {
  const { filter = {} } = criteria;
  const { search, allowUnstated, ...conditions } = filter;
  const { places = [], licences = [], degrees = [] } = list?.choices ?? {};
  const updateFilter = (change: Filter): void => onCriteriaChange({ filter: { ...filter, ...change } });
  const activeCount = Object.values(conditions).filter(Boolean).length;
  const counts = list?.filters?.filter((count): boolean => count.filter !== "search") ?? [];
  const renderCheckbox = (key: "onlyMet" | "allowUnstated", label: string, checked = false): JSX.Element => (
    <label class="wide check">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }): void => updateFilter({ [key]: currentTarget.checked })} />
      {label}
    </label>
  );
  return (
    <div class="stack filters" role="search">
      <DraftInput
        type="search" aria-label="Search the resumes" placeholder='Search: (Peachtree OR "Great Plains") NOT Oracle' spellcheck={false}
        autocapitalize="off" isLive value={search} onCommit={(text): void => updateFilter({ search: text })}
      />
      <div class="targets">
        <Fold className="wide" summary={activeCount > 0 ? `Filters (${activeCount})` : "Filters"} isInUse={activeCount > 0}>
          <div class="targets paired">
            <ChoiceInput label="Place" value={filter.place} choices={places} onCommit={(place): void => updateFilter({ place })} />
            <ChoiceInput
              label="Licence" value={filter.licence} choices={licences} onCommit={(licence): void => updateFilter({ licence })}
            />
            <NumberInput
              label="Least relevant years" max={20} value={filter.minYears} onChange={(minYears): void => updateFilter({ minYears })}
            />
            <NumberInput
              label="Most relevant years" max={20} value={filter.maxYears} onChange={(maxYears): void => updateFilter({ maxYears })}
            />
            <label>
              Degree, at least
              <select
                class="field" value={filter.degree ?? ""}
                onChange={({ currentTarget }): void => updateFilter({ degree: currentTarget.value })}
              >
                <option value="">Any</option>
                {degrees.map(({ value, count }): JSX.Element => <option key={value} value={value}>{degreeLabels[value]} ({count})</option>)}
              </select>
            </label>
            {hasRequirements(criteria) && renderCheckbox("onlyMet", "Only those who meet every requirement", filter.onlyMet)}
            {renderCheckbox("allowUnstated", "Let in “not stated”", allowUnstated)}
          </div>
        </Fold>
      </div>
      {counts.length > 0 && (
        <div class="row spread">
          <ul class="plain small counts">{counts.map(renderCount)}</ul>
          <button type="button" class="button small quiet" onClick={(): void => onCriteriaChange({ filter: { search } })}>
            Reset filters
          </button>
        </div>
      )}
    </div>
  );
}

function renderCount({ filter, asked, met, notMet, notStated }: FilterCount): JSX.Element {
  return <li key={filter}><b>{asked}</b>: {met} met, {notMet} not met, {notStated} not stated</li>;
}

interface ChoiceProps {
  label: string;
  value?: string;
  choices: Choice[];
  onCommit: (value: string) => void;
}

/** A text input that suggests the most frequent values, with their counts. */
function ChoiceInput({ label, value, choices, onCommit }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <DraftInput list={`choices-${label}`} placeholder="Any" autocomplete="off" isLive value={value} onCommit={onCommit} />
      <datalist id={`choices-${label}`}>
        {choices.map(({ value, count }): JSX.Element => <option key={value} value={value} label={`${value} (${count})`} />)}
      </datalist>
    </label>
  );
}
