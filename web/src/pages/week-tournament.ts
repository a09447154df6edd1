import { PreviewedForm } from "../tournament/previewed-form";
import { byId } from "../ui/elements";
import { offerSearch } from "../ui/search";

const form = byId<HTMLFormElement>("new-tournament");
const previewed = new PreviewedForm(form);
form.addEventListener("change", ({ target }) => {
  if (!(target as Element).matches("[type=search]")) previewed.refresh();
});
offerSearch();
