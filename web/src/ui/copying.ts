import { byId, has } from "./elements";

/** For a page with the `link_to_copy` part. */
export function offerToCopy(): void {
  if (!has("copy")) return;
  byId("copy").onclick = () => {
    byId<HTMLInputElement>("link").select();
    // The newer clipboard is missing on plain HTTP.
    if (document.execCommand("copy")) byId("copy").textContent = "Copied";
  };
}
