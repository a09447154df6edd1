import { LivePage } from "../event/live-page";
import { Projector } from "../event/projector";
import { sendQuickForms } from "../event/quick-forms";
import { has } from "../shell/elements";

const projector = has("slides") ? new Projector() : null;
sendQuickForms(new LivePage(() => projector?.show()));
