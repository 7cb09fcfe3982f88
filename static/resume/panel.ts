import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import type { Query, Scorecard } from "../generated/score";
import type { GoWorker } from "../lib/rpc";

/** The props of every tab of the resume page. */
export interface PanelProps {
  engine: GoWorker<EngineMethods>;
  source: Source;
  query: Query;
  scorecard: Scorecard;
  /** The keys of the suggestions that the user has rejected. */
  rejected: string[];
  /** Changes the resume. A message makes the change an undo step of its own, and is shown with an Undo button. */
  onChange: (source: Source, message?: string) => void;
  onReject: (rejected: string[]) => void;
  onQuery: (query: Query) => void;
  /** Highlights keyword in the editor. */
  onHighlight: (keyword: string) => void;
}
