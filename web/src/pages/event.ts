import { LivePage } from "../tournament/live-page";
import { Projector } from "../tournament/projector";
import { ResultForms } from "../tournament/result-forms";
import { has } from "../ui/elements";

const projector = has("slides") ? new Projector() : null;
const page = new LivePage(() => projector?.show());
if (has("taps")) new ResultForms(page);
