import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/pane.css";
import { render } from "preact";
import { Header } from "./shell/Header.js";
import { Notices } from "./shell/Notices.js";
import { followHistory } from "./state/history.js";
import { followStructure } from "./state/structure.js";
import { EmbedView, followEmbedView } from "./views/embed/EmbedView.js";
import { EXPORTS } from "./views/embed/exports.js";

await followHistory();
followStructure();
followEmbedView();
render(
  <>
    <Header exports={EXPORTS} />
    <Notices />
    <EmbedView />
  </>,
  document.body,
);
