import type { JSX } from "preact";
import type { Tab } from "../lib/Tabs";
import { Findings } from "../reading/Findings";
import { ParsedFields } from "../reading/ParsedFields";
import { deferPanel } from "./deferPanel";
import { Matrix } from "./Matrix";
import type { PanelProps } from "./panel";

type PanelModule = ReturnType<Tab<PanelProps>["load"]>;

function createStaticTab(label: string, panel: (props: PanelProps) => JSX.Element | null): Tab<PanelProps> {
  return { label, load: (): PanelModule => Promise.resolve({ default: panel }) };
}

export const improveTabs: Tab<PanelProps>[] = [
  createStaticTab("Polish", deferPanel((): PanelModule => import("../improve/Polish"))),
  { label: "Tailor", load: (): PanelModule => import("../improve/Tailor") },
  { label: "What to add", load: (): PanelModule => import("../improve/Advice") },
  createStaticTab("Checks", Findings),
  createStaticTab("What a machine reads", ParsedFields),
];

export const DownloadPanel = deferPanel((): PanelModule => import("../export/Download"));

export const exploreTabs: Tab<PanelProps>[] = [
  { label: "Adverts", load: (): PanelModule => import("../adverts/Adverts") },
  { label: "Look ahead", load: (): PanelModule => import("../market/CareerOutlook") },
  { label: "Rehearse the offer", load: (): PanelModule => import("../negotiation/Negotiation") },
  { label: "Step-brother", load: (): PanelModule => import("../improve/StepBrother") },
  createStaticTab("Matrix", Matrix),
];
