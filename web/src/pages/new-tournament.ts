import { RosterForm } from "../tournament/roster-form";
import { byId } from "../ui/elements";

new RosterForm(byId("new-tournament"));
