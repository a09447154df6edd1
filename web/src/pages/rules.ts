import { byId } from "../ui/elements";

const A_TABLE = /^\/(matches\/|games\/[^/]+\/(lesson|puzzles\/))/;

const source = new URL(document.referrer || location.href);
const isOwnTab = history.length === 1;
byId("back-to-game").hidden = source.origin !== location.origin || !A_TABLE.test(source.pathname);
byId("back-to-game").onclick = () => (isOwnTab ? close() : history.back());
