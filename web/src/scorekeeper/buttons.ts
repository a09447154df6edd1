import type { Key, Pad } from "../generated/messages";
import { byId, create } from "../ui/elements";

/** The id of the button that swaps a pad's pieces for its rare keys. */
export const FOLD = "fold";

export type Face = Pick<Key, "id" | "face"> & Partial<Key>;

/** A pad's rows, with nothing written on the buttons yet. */
export function emptyButtons({ pieces, calls, flags, tags, rare_calls, fold }: Pad): HTMLElement[] {
  const groups = pieces.map(({ title, columns, keys }) => {
    const grid = row("pieces", keys);
    grid.style.setProperty("--columns", String(columns));
    return create("fieldset", {}, create("legend", {}, title), grid);
  });
  return [
    ...groups,
    create("p", { className: "prompt", id: "prompt", ariaLive: "polite" }),
    row("calls", fold ? [...calls, { id: FOLD }] : calls),
    row("rarities", [...flags, ...tags, ...rare_calls]),
  ];
}

function row(className: string, keys: { id: string }[]): HTMLElement {
  const buttons = keys.map(({ id }) => create("button", { type: "button", id: `key-${id}` }));
  return create("div", { className }, ...buttons);
}

/** A key's button, with its face written on it. The styles size the letters by their number. */
export function faced({ id, face, side }: Face): HTMLButtonElement {
  const button = byId<HTMLButtonElement>(`key-${id}`);
  const longestWord = Math.max(...face.split(" ").map((word) => word.length));
  if (button.textContent !== face) button.textContent = face;
  button.style.setProperty("--letters", String(longestWord));
  button.style.setProperty("--length", String(face.length));
  if (side) button.dataset.side = side;
  else delete button.dataset.side;
  return button;
}
