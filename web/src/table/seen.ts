import { newRequestId } from "../net/connection";

/** Tells the server which state is on show, but only once somebody can see the page. */
export function seenTeller(send: (act: object) => void): (number: number) => void {
  let untold: number | null = null;
  const tell = () => {
    if (untold === null || document.hidden) return;
    // It needs no receipt: if it is lost, a play is only shown once more.
    send({ type: "seen", values: {}, number: untold, request: newRequestId() });
    untold = null;
  };
  addEventListener("visibilitychange", tell);
  return (number) => {
    untold = number;
    tell();
  };
}
