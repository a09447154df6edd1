/** What this browser remembers. `skip-animation` also drops every pause, which tests rely on. */
type Flag = "has-shot" | "mute" | "overhead" | "skip-animation";

// Storage throws where a browser blocks it, and nothing here is worth stopping a game for.
export function recall(flag: Flag): boolean {
  try {
    return localStorage.getItem(`rumpus.${flag}`) !== null;
  } catch {
    return false;
  }
}

export function remember(flag: Flag): void {
  try {
    localStorage.setItem(`rumpus.${flag}`, "yes");
  } catch {}
}

export function forget(flag: Flag): void {
  try {
    localStorage.removeItem(`rumpus.${flag}`);
  } catch {}
}
