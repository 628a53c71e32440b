import { render } from "preact";
import { App } from "./app.js";
import { keepPlace } from "./lib/place.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/states.css";
import "./styles/charts.css";
import "./styles/heat-map.css";
import "./styles/note.css";
import "./styles/patient.css";
import "./styles/study.css";
import "./styles/try.css";

keepPlace();
render(<App />, document.getElementById("app") as HTMLElement);
