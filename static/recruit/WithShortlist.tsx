import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Saved } from "../generated/shortlist";
import { CallStatus } from "../improve/CallStatus";
import { useCall } from "../lib/call";
import type { PanelProps } from "./panel";

/** Lets the user select a saved shortlist or the top of the current ranking, and renders it with show. */
export function WithShortlist({ engine, resumeSet, criteria, shortlistStore, top, show }: PanelProps & { top: number; show: (list: Saved) => JSX.Element }): JSX.Element {
  const [name, setName] = useState("");
  const ranked = useCall(engine, "snapshotShortlist", { criteria, top, hideNames: false, name: "top" }, [resumeSet, criteria]);
  const list = shortlistStore.saved.find((saved): boolean => saved.name === name) ?? (ranked.error ? undefined : ranked.value);
  return (
    <>
      <label class="labelled">
        Shortlist
        <select class="field" value={name} onChange={({ currentTarget }): void => setName(currentTarget.value)}>
          <option value="">The top {top} as now ranked</option>
          {shortlistStore.saved.map((saved): JSX.Element => <option key={saved.name} value={saved.name}>{saved.name}</option>)}
        </select>
      </label>
      {list ? show(list) : <CallStatus callState={ranked} />}
    </>
  );
}
