import { render } from "preact";
import { enableOffline } from "../offline/register";
import { App } from "./App";
import { GameController } from "./controller";
import "./play.css";
import "./stage.css";
import "./panels.css";
import "./coach.css";

const controller = new GameController();
void controller.game.started.then(enableOffline);

const root = document.getElementById("play");
if (root) render(<App controller={controller} />, root);
