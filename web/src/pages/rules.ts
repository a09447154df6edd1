import { byId } from "../shell/elements";

const FROM_A_TABLE = /^\/(matches\/|games\/[^/]+\/lesson)/;

const back = byId<HTMLAnchorElement>("back-to-game");
const source = new URL(document.referrer || location.href);
if (source.origin === location.origin && FROM_A_TABLE.test(source.pathname)) {
  back.href = source.href;
  back.hidden = false;
  back.onclick = (click) => {
    if (history.length < 2) return;
    // A referrer has no "#", where a lesson, a replay and practice keep their place.
    click.preventDefault();
    history.back();
  };
}
