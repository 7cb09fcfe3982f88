import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Subliminal } from "../generated/markov";
import type { Rating } from "../generated/score";
import { fetchAsset } from "../lib/asset";
import { useCall } from "../lib/call";
import { downloadFile } from "../lib/download";
import type { PanelProps } from "../resume/panel";
import { ProfileGraph } from "../resume/ProfileGraph";
import { featureWorker } from "../features/client";
import "./improve.css";
import { CallStatus } from "./CallStatus";
import { drawProfileImage, describeIncrease } from "./profileImage";

// The bigram corpus loads with this panel's code, which is its only consumer.
const bigrams = await fetchAsset("bigrams.txt");
if (!bigrams.ok) throw new Error(bigrams.statusText);
await featureWorker.call("loadBigrams", null, new Uint8Array(await bigrams.arrayBuffer()));

/** Renders a fictional resume from a Markov chain, and the mean function profile of many such resumes. */
export default function StepBrother({ source }: PanelProps): JSX.Element {
  const [seed, setSeed] = useState(1);
  const [distance, setDistance] = useState(50);
  const generatedResume = useCall(featureWorker, "generateStepBrother", { source, seed, distance }, [source, seed, distance]);
  const { value: graph } = useCall(featureWorker, "computeSubliminalProfile", { source, seed: 1, distance }, [source, distance]);
  const saveFile = (): void => downloadFile("step-brother.txt", new Blob([generatedResume.value ?? ""], { type: "text/plain;charset=utf-8" }));

  return (
    <div class="stack">
      <section class="card stack improve">
        <div>
          <h2>Your step-brother <span class="chip fiction">Fiction</span></h2>
          <p class="muted small">He learned to write from your resume and from others in your line of work, one word at a time.</p>
        </div>
        <label class="setting">
          <span class="ends"><span>Twin</span> <span>Distant cousin</span></span>
          <input type="range" min={0} max={100} step={5} value={distance} onInput={({ currentTarget }): void => setDistance(currentTarget.valueAsNumber)} />
        </label>
        <div class="row">
          <button type="button" class="button primary" onClick={(): void => setSeed(seed + 1)}>Another</button>
          <button type="button" class="button" disabled={!generatedResume.value} onClick={saveFile}>Download text</button>
          <span class="muted small">Number {seed}</span>
        </div>
        <CallStatus callState={generatedResume} />
        {generatedResume.value && <article class="brother" tabIndex={0} aria-label="Your step-brother's resume">{generatedResume.value}</article>}
      </section>
      {graph && <SubliminalGraph graph={graph} />}
    </div>
  );
}

function SubliminalGraph({ graph }: { graph: Subliminal }): JSX.Element {
  const saveFile = (): void => drawProfileImage(graph).toBlob((file): void => {
    if (file) downloadFile("subliminal-profile.png", file);
  });
  // The function with the largest increase is listed first, regardless of its rank.
  const profile = [...graph.profile].sort((a: Rating, b: Rating): number => Number(b.id === graph.risen.id) - Number(a.id === graph.risen.id));
  return (
    <section class="card stack improve">
      <div>
        <h2>Subliminal Function Profile Graph</h2>
        <p class="muted small">The bars are you. The ticks are the mean of {graph.brothers} step-brothers.</p>
      </div>
      <p class="notice"><b>Meet your inner {graph.inner}.</b> {describeIncrease(graph)}</p>
      <ProfileGraph profile={profile} overlay={graph.mean} />
      <p><button type="button" class="button" onClick={saveFile}>Download picture</button></p>
    </section>
  );
}
