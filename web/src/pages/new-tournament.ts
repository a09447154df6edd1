import { RosterForm } from "../event/roster-form";
import { byId } from "../shell/elements";

new RosterForm(byId("new-tournament"));
