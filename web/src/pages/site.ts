// Runs on every page.
import { guardWhatIsUncovered } from "../ui/double-taps";

// The server knows only its own time zone, so it writes times in UTC.
for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

// Back may bring a form that has been sent out of the browser's memory. Sending it now is a new act.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const mark of document.querySelectorAll<HTMLInputElement>("input[name=once]")) {
    mark.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
});

guardWhatIsUncovered();
