import type { ComponentChildren, JSX } from "preact";
import type { Part } from "../generated/score";
import type { Entry } from "../generated/shortlist";
import { useCall } from "../lib/call";
import { CompareCheckbox, type Comparison, describeCandidate, WarningChips } from "./Candidate";
import { getDisplayName, NoteInput, StageSelect } from "./Decision";
import { describeLevel, listAssessments, StatusChip } from "./Grid";
import type { PanelProps } from "./panel";

const maxKeywords = 8;

/** The ticked candidates, side by side. */
export function Compare(props: PanelProps & { comparison: Comparison }): JSX.Element {
  const { controller, engine, job, criteria, hideNames, comparison } = props;
  const { numbers } = comparison;
  const request = { criteria, hideNames, numbers, top: numbers.length };
  const { value: entries = [] } = useCall(engine, "explainResumes", request, [criteria, hideNames, numbers.join()]);
  if (numbers.length === 0) return <p class="empty">Tick “Compare” on up to four candidates, and they stand side by side here.</p>;

  const renderRow = (heading: ComponentChildren, renderCell: (entry: Entry) => ComponentChildren): JSX.Element => (
    <tr><th scope="row">{heading}</th>{entries.map((entry): JSX.Element => <td key={entry.number}>{renderCell(entry)}</td>)}</tr>
  );
  const getDecisionProps = (entry: Entry): Parameters<typeof StageSelect>[0] =>
    ({ controller, entry, decision: job.decisions[entry.number] });
  const joinKeywords = (entry: Entry, getKeywords: (part: Part) => { keyword: string }[]): string =>
    [...new Set(entry.parts.flatMap(getKeywords).map(({ keyword }): string => keyword))].slice(0, maxKeywords).join(", ");
  return (
    <div class="scroller" role="region" aria-label="Comparison" tabIndex={0}>
      <table class="grid comparison small">
        <thead>
          <tr>
            <th scope="col">Candidate</th>
            {entries.map((entry): JSX.Element => (
              <th key={entry.number} scope="col">{getDisplayName(entry)}<CompareCheckbox entry={entry} comparison={comparison} /></th>
            ))}
          </tr>
        </thead>
        <tbody>
          {renderRow("Match Index", (entry): JSX.Element => <><b>{entry.composite.toFixed(1)}</b> <WarningChips entry={entry} /></>)}
          {renderRow("Work", describeCandidate)}
          {renderRow("Education", ({ degree }): string => degree ?? "Not stated")}
          {entries[0]?.requirements.map(({ asked }, i): JSX.Element =>
            renderRow(asked, ({ requirements }): string | undefined => requirements[i]?.verdict))}
          {listAssessments(entries[0]).map((first, i): JSX.Element => renderRow(
            <>{first.name} <span class="muted">{describeLevel(first)}</span></>,
            (entry): JSX.Element | undefined => {
              const item = listAssessments(entry)[i];
              return item && <><StatusChip status={item.status} /> {item.held}{item.evidence && <q class="muted">{item.evidence}</q>}</>;
            },
          ))}
          {renderRow("Shows", (entry): string =>
            joinKeywords(entry, ({ found }): Part["found"] => found.filter(({ via }): boolean => !via)))}
          {renderRow("Does not show", (entry): string => joinKeywords(entry, ({ missing }): Part["missing"] => missing))}
          {renderRow("Stage", (entry): JSX.Element => <StageSelect {...getDecisionProps(entry)} />)}
          {!hideNames && renderRow("Notes", (entry): JSX.Element => <NoteInput {...getDecisionProps(entry)} />)}
        </tbody>
      </table>
    </div>
  );
}
