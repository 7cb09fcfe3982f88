import { render } from "preact";
import { featureWorker } from "../features/client";
import { enableOffline } from "../offline/register";
import { warmUpPdfReader } from "../reading/extract";
import { App } from "./App";
import { Controller } from "./controller";
import "./recruit.css";
import { tabs } from "./tabs";

// Each failure is reported by the first call that has the user's files.
void Promise.allSettled([featureWorker.call("classifyPaths", []), warmUpPdfReader(featureWorker)])
  .then((): unknown => Promise.allSettled(tabs.map(({ load }): unknown => load())))
  .then(enableOffline);

const root = document.getElementById("recruit");
if (root) render(<App controller={new Controller(featureWorker)} />, root);
