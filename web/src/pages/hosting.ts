import { LivePage } from "../tournament/live-page";

new LivePage(() => {});
