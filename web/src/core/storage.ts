/**
 * What this browser remembers. `skip-animation` is for tests. It ends motion and pauses at once.
 * No guard against a slip may depend on it.
 */
type Flag = "has-shot" | "has-swiped" | "insists-on-sound" | "mute" | "overhead" | "skip-animation";
export type Shelf =
  Flag | "last-tap" | "lately" | `${"taps" | "giving-up" | "ticks" | "way"}.${string}`;

// Storage throws where a browser blocks it, and nothing here is worth stopping a game for.
export function kept<Value>(shelf: Shelf): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`rumpus.${shelf}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null, false or an empty list empties the shelf. */
export function keep(shelf: Shelf, value: unknown): void {
  try {
    if (!value || (Array.isArray(value) && value.length === 0))
      localStorage.removeItem(`rumpus.${shelf}`);
    else localStorage.setItem(`rumpus.${shelf}`, JSON.stringify(value));
  } catch {}
}

export const isSet = (flag: Flag): boolean => kept(flag) !== null;
