import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bookmarkletPage } from "../adverts/bookmarklet";
import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import { useCall } from "../lib/call";
import type { GoWorker } from "../lib/rpc";
import { Tabs } from "../lib/Tabs";
import { AdvertCard } from "./AdvertCard";
import type { PanelProps } from "./panel";
import { PlayButton } from "./PlayButton";
import { ResumeCard } from "./ResumeCard";
import sampleAdvert from "./sample-advert.txt";
import sample from "./sample.txt";
import { DownloadPanel, exploreTabs, improveTabs } from "./tabs";
import { Verdict } from "./Verdict";
import type { WorkspaceController } from "./workspace";

interface Props {
  engine: GoWorker<EngineMethods>;
  workspace: WorkspaceController;
  source: Source;
  notice: JSX.Element;
  applications: JSX.Element;
  onFile: (file: File) => void;
}

const steps = { start: "Resume and advert", match: "Match", improve: "Improve", download: "Download" };

/** The path from resume and advert, through the verdict and improvements, to the download. */
export function Results({ engine, workspace, source, notice, applications, onFile }: Props): JSX.Element {
  const { query, rejected, editSource: onChange, setQuery: onQuery, setRejected: onReject } = workspace;
  const { value, error } = useCall(engine, "scoreResume", { source, query }, [source, query]);
  const [highlighted, onHighlight] = useState<string>();
  const scorecard = error ? undefined : value;
  const advertPart = scorecard?.parts.find(({ kind }): boolean => kind === "advert");
  const panel = useMemo(
    (): PanelProps | undefined => value && { engine, source, query, rejected, scorecard: value, onChange, onQuery, onReject, onHighlight },
    [source, query, rejected, value],
  );
  useEffect((): void => void (bookmarkletPage && document.getElementById("explore")?.scrollIntoView()), [panel === undefined]);

  // Rendering the full layout before the first score would delay that score.
  if (!value && !error) {
    return (
      <section class="card stack awaiting">
        <h1>Your Match Index</h1>
        <progress aria-label="Loading the scorer" />
      </section>
    );
  }
  const addSampleAdvert = (): void => onQuery({ ...query, advert: sampleAdvert, weights: undefined });
  return (
    <div class="results">
      <h1 class="visually-hidden">Match, improve and download your resume</h1>
      <nav class="path" aria-label="Steps">
        <ol class="plain">
          {Object.entries(steps).map(([id, label]): JSX.Element => <li key={id}><a href={`#${id}`}><span>{label}</span></a></li>)}
        </ol>
        {scorecard && <a class="path-score" href="#match">Match Index <b>{Math.round(scorecard.composite)}</b></a>}
      </nav>
      <div id="start" class="stack step">
        {notice}
        <div class="side-by-side">
          <ResumeCard workspace={workspace} source={source} marks={scorecard?.marks ?? []} highlighted={highlighted} onFile={onFile} />
          <AdvertCard query={query} onQuery={onQuery}>
            {advertPart && <a class="verdict-link" href="#match">{advertPart.summary}</a>}
            {!query.advert && source.text === sample && (
              <p><button type="button" class="button small" onClick={addSampleAdvert}>Use an example advert</button></p>
            )}
          </AdvertCard>
        </div>
      </div>
      <Step id="match" title="How you match">
        <Verdict {...{ engine, source, query, error, onChange, onQuery }} panel={scorecard && panel} />
      </Step>
      {panel && (
        <>
          <Step id="improve" title="Improve"><Tabs name="Ways to improve" tabs={improveTabs} props={panel} /></Step>
          <Step id="download" title="Download"><DownloadPanel {...panel} /></Step>
        </>
      )}
      {applications}
      {panel && (
        <Step id="explore" title="Explore further">
          <Tabs name="More about your resume" tabs={exploreTabs} initialLabel={bookmarkletPage ? "Adverts" : ""} props={panel} />
          <div class="row"><PlayButton source={source} /></div>
        </Step>
      )}
    </div>
  );
}

function Step({ id, title, children }: { id: string; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section id={id} class="stack step" aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`} class="step-title">{title}</h2>
      {children}
    </section>
  );
}
