import type { Criteria } from "../generated/shortlist";
import type { Controller } from "./controller";
import type { Job } from "./jobs";
import type { Engine, PileStatus } from "./pile";
import type { ShortlistStore } from "./storage";

/** The props of every tab of the recruiter page. */
export interface PanelProps {
  controller: Controller;
  /** The worker of wasm/recruit that holds the resume set. */
  engine: Engine;
  /** Replaced by a new object whenever the resume set changes. */
  resumeSet: PileStatus;
  job: Job;
  criteria: Criteria;
  hideNames: boolean;
  shortlistStore: ShortlistStore;
  /** Merges change into the criteria of the active job. */
  onCriteriaChange: (change: Partial<Criteria>) => void;
}

export function formatCount(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}
