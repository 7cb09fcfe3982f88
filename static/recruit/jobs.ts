import type { Criteria, Decision, Stage } from "../generated/shortlist";

/** A vacancy that the pile is ranked for. */
export interface Job {
  id: number;
  name: string;
  criteria: Criteria;
  /** Keyed by resume number. */
  decisions: Record<number, Decision>;
}

export interface JobList {
  jobs: Job[];
  activeId: number;
}

export const stageLabels: Record<Stage, string> = {
  new: "New", shortlisted: "Shortlisted", interview: "Interview", offer: "Offer", rejected: "Rejected",
};
export const stages = Object.keys(stageLabels) as Stage[];

function createJob(id: number): Job {
  return { id, name: "", criteria: { query: {}, cut: 0, requirements: {} }, decisions: {} };
}

export const initialJobList: JobList = { jobs: [createJob(1)], activeId: 1 };

export function getActiveJob({ jobs, activeId }: JobList): Job {
  return jobs.find(({ id }): boolean => id === activeId) ?? createJob(activeId);
}

export function getJobLabel({ id, name, criteria }: Job): string {
  return name.trim() || criteria.query.designation || `Job ${id}`;
}

export function updateActiveJob(list: JobList, getChange: (job: Job) => Partial<Job>): JobList {
  return { ...list, jobs: list.jobs.map((job): Job => (job.id === list.activeId ? { ...job, ...getChange(job) } : job)) };
}

export function addJob({ jobs }: JobList): JobList {
  const activeId = Math.max(...jobs.map(({ id }): number => id)) + 1;
  return { jobs: [...jobs, createJob(activeId)], activeId };
}

export function deleteActiveJob(list: JobList): JobList {
  const jobs = list.jobs.filter(({ id }): boolean => id !== list.activeId);
  return jobs[0] ? { jobs, activeId: jobs[0].id } : initialJobList;
}

/** Deletes the stages and notes of the given resumes from every job. */
export function deleteDecisions(list: JobList, numbers: number[]): JobList {
  const removed = new Set(numbers.map(String));
  const filterDecisions = (job: Job): Job => ({
    ...job, decisions: Object.fromEntries(Object.entries(job.decisions).filter(([number]): boolean => !removed.has(number))),
  });
  return { ...list, jobs: list.jobs.map(filterDecisions) };
}
