export type Side = "A" | "B";
export const SIDES: Side[] = ["A", "B"];

/** Which way a side plays along the table's length. */
export function heading(side: Side): number {
  return side === "A" ? 1 : -1;
}

export function opposite(side: Side): Side {
  return side === "A" ? "B" : "A";
}

/** What a match's page says of itself, in the `data-` attributes of `#match`. */
export interface Page {
  kind: "local" | "online" | "practice" | "lesson" | "puzzle" | "replay" | "review" | "scorekeeper";
  /** The sides that this screen plays. A watcher's has none. */
  yours: Side[];
  /** The one side that it plays, if it plays just one. */
  you: Side | undefined;
  names: Record<Side, string>;
  /** Between two devices, a turn at a time. */
  hasNoHurry?: boolean;
}

/** Whether it has tries at set positions, which last only as long as their connection. */
export function hasExercises({ kind }: Page): boolean {
  return kind === "lesson" || kind === "puzzle";
}
