import { LivePage } from "../tournament/live-page";
import { Picker } from "../tournament/picker";
import { Projector } from "../tournament/projector";
import { ResultForms } from "../tournament/result-forms";
import { has } from "../ui/elements";
import { narrow, offerSearch } from "../ui/search";

// It notes the page as it was served, so it comes before anything that changes that.
const page: LivePage = new LivePage(() => {
  for (const each of [projector, picker, forms]) each?.show();
  narrow();
});
const [projector, picker] = [has("slides") ? new Projector() : null, new Picker()];
const forms = has("taps") ? new ResultForms(page) : null;
offerSearch();
