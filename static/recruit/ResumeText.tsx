import type { JSX } from "preact";
import type { Segment } from "../generated/search";
import { useCall } from "../lib/call";
import type { Engine } from "./pile";

export interface ResumeReference {
  engine: Engine;
  number: number;
  hideNames: boolean;
  /** The query whose hits are highlighted. */
  search?: string;
}

export function Highlighted({ segments }: { segments: Segment[] }): JSX.Element {
  return <>{segments.map(({ text, hit }, i): JSX.Element | string => (hit ? <mark key={i}>{text}</mark> : text))}</>;
}

export function ResumeText({ engine, number, hideNames, search }: ResumeReference): JSX.Element {
  const { value = [] } = useCall(engine, "getResumeText", { number, hideNames, search }, [number, hideNames, search]);
  return <pre tabIndex={0}><Highlighted segments={value} /></pre>;
}
