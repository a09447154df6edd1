import { LivePage } from "../event/live-page";
import { Projector } from "../event/projector";
import { QuickForms } from "../event/quick-forms";
import { has } from "../shell/elements";

const projector = has("slides") ? new Projector() : null;
const page = new LivePage(() => projector?.show());
if (has("taps")) new QuickForms(page);
