import { create } from "../ui/elements";

/** Puts − and + beside each count in a form, so that a phone's keyboard need not cover the plan. */
export function addSteppers(form: HTMLFormElement): void {
  for (const input of form.querySelectorAll<HTMLInputElement>("[data-between]")) {
    const [least = 0, most = 0] = (input.dataset.between ?? "").split(" ").map(Number);
    const [field, label] = [input.parentElement, input.previousElementSibling?.textContent];
    const button = (sign: string, word: string, by: number) => {
      const onclick = () => {
        const next = (Math.round(Number(input.value)) || 0) + by;
        input.value = String(Math.min(Math.max(next, least), most));
        input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      const ariaLabel = `${label}: ${word}`;
      return create("button", { className: "button", type: "button", ariaLabel, onclick }, sign);
    };
    // Or the buttons' names would be read as part of its label.
    input.ariaLabel = label ?? null;
    field?.classList.add("stepper");
    input.after(button("−", "fewer", -1), button("+", "more", 1));
  }
}
