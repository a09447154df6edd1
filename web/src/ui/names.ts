import { SIDES, type Side } from "../core/sides";
import { byId, create } from "./elements";

/** A shorter name cannot crowd out the words around it. */
const LONG_NAME = 12;

export function nameOf(side: Side): string {
  return document.querySelector(`#score-player-${side} bdi`)?.textContent ?? side;
}

/** Writes words where room is short. A long name among them gives way, so that the rest is read. */
export function writeTightly(id: string, words: string): void {
  if (byId(id).textContent === words) return;
  const [name] = SIDES.map(nameOf)
    .filter((each) => each.length > LONG_NAME && words.includes(each))
    .sort((one, another) => another.length - one.length);
  if (name === undefined) {
    byId(id).textContent = words;
    return;
  }
  const start = words.indexOf(name);
  const shortened = create("bdi", { className: "long-name", title: name }, name);
  byId(id).replaceChildren(words.slice(0, start), shortened, words.slice(start + name.length));
}

export function showHint(words: string): void {
  writeTightly("hint", words);
}
