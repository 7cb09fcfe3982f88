import { render } from "preact";
import type { EngineMethods } from "../generated/methods";
import { GoWorker } from "../lib/rpc";
import { App } from "./App";
import "./resume.css";
import { warmUpPage } from "./warmUp";

const engine = new GoWorker<EngineMethods>("engine.wasm", "match.index");
void warmUpPage(engine);

const root = document.getElementById("resume");
if (root) render(<App engine={engine} />, root);
