import { byId } from "../ui/elements";

byId("print").onclick = () => print();

// The print styles pick the largest type at which each of these fits its page.
for (const frame of document.querySelectorAll<HTMLElement>(".sideways")) {
  const drawn = frame.firstElementChild as HTMLElement;
  const em = Number.parseFloat(getComputedStyle(drawn).fontSize);
  frame.style.setProperty("--wide", String(drawn.offsetWidth / em));
  frame.style.setProperty("--tall", String(drawn.offsetHeight / em));
}
