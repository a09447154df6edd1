import type { FormFieldView } from "../generated/messages";
import { byId, create } from "../ui/elements";

/** Asks how things really stand, and hands over the answers that were changed. */
export function askOverride(
  questions: FormFieldView[],
  onAnswers: (answers: Record<string, string>) => void,
): void {
  const form = byId<HTMLFormElement>("override-form");
  form.replaceChildren(
    ...questions.map((each) => (each.kind === "many" ? ticks(each) : field(each))),
  );
  form.onsubmit = () => {
    const given = new FormData(form);
    const answerTo = (path: string) => given.getAll(path).join(" ");
    const changed = questions.filter(({ path, answer }) => answerTo(path) !== answer);
    onAnswers(Object.fromEntries(changed.map(({ path }) => [path, answerTo(path)])));
  };
  byId<HTMLDialogElement>("override").showModal();
}

function ticks({ path, label, answer, options }: FormFieldView): HTMLElement {
  const boxes = Object.entries(options).map(([value, words]) => {
    const checked = answer.split(" ").includes(value);
    return create(
      "label",
      {},
      create("input", { type: "checkbox", name: path, value, checked }),
      words,
    );
  });
  return create("fieldset", { className: "options" }, create("legend", {}, label), ...boxes);
}

function field({ path, label, kind, answer, options, hint }: FormFieldView): HTMLElement {
  const choices = Object.entries(options).map(([value, words]) => new Option(words, value));
  const inputMode = kind === "number" ? "numeric" : "text";
  const input =
    kind === "one"
      ? create("select", { name: path }, ...choices)
      : create("input", { name: path, inputMode, maxLength: 200, autocomplete: "off" });
  input.value = answer;
  const parts = [create("span", {}, label), input, create("small", {}, hint)];
  const element = create("label", { className: "field" }, ...parts);
  element.dataset.kind = kind;
  return element;
}
