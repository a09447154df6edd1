// Runs on every page. The server knows only its own time zone, so it writes times in UTC.
for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
