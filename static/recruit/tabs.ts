import type { Tab } from "../lib/Tabs";
import type { PanelProps } from "./panel";
import { Ranking } from "./Ranking";

type LoadedPanel = ReturnType<Tab<PanelProps>["load"]>;

export const tabs: Tab<PanelProps>[] = [
  { label: "Shortlist", load: (): LoadedPanel => Promise.resolve({ default: Ranking }) },
  { label: "More like these", load: (): LoadedPanel => import("../analysis/SimilarResumes") },
  { label: "Groups", load: (): LoadedPanel => import("../analysis/Clusters") },
  { label: "New keywords", load: (): LoadedPanel => import("../analysis/KeywordDiscovery") },
  { label: "Job fair", load: (): LoadedPanel => import("../jobfair/JobFair") },
  { label: "Saved", load: (): LoadedPanel => import("./SavedLists") },
  { label: "Insights", load: (): LoadedPanel => import("../market/Insights") },
];
