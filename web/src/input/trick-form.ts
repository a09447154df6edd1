import type { Intent } from "../core/commands";
import type { Choice } from "../generated/messages";
import type { Trick } from "../stage/game-view";
import { byId, create } from "../ui/elements";

/** Loft, spin and the like: tucked away until wanted, and plain again for each new shot. */
export class TrickForm {
  private readonly drawer = byId<HTMLDetailsElement>("tricks");
  private readonly form = byId<HTMLFormElement>("trick-form");
  private fields: { trick: Trick; input: HTMLInputElement; output: HTMLElement }[] = [];

  constructor() {
    this.form.oninput = () => this.refresh();
    this.drawer.onkeydown = ({ key }) => {
      if (key === "Escape") byId("stage").focus();
      this.drawer.open &&= key !== "Escape";
    };
    this.form.onsubmit = (event) => event.preventDefault();
  }

  /** `shot` is the choice that can be aimed, if there is one. */
  offer(tricks: Trick[], shot: Choice | undefined): void {
    this.drawer.hidden = !shot;
    this.drawer.open = false;
    this.fields = (shot ? tricks : []).map((trick) => {
      const range = shot?.ranges[trick.name];
      const input = create("input", { name: trick.name, type: range ? "range" : "checkbox" });
      if (range) Object.assign(input, { min: range[0], max: range[1], step: trick.step });
      input.value = String(trick.plain);
      input.ariaLabel = trick.label;
      return { trick, input, output: create("output") };
    });
    this.form.replaceChildren(
      ...this.fields.map(({ trick, input, output }) =>
        create("label", {}, trick.label, input, output),
      ),
    );
    this.refresh();
  }

  set(values: Intent["values"]): void {
    for (const { trick, input } of this.fields) {
      const value = values[trick.name] ?? trick.plain;
      Object.assign(input, { value: String(value), checked: Boolean(value) });
    }
    this.refresh();
  }

  values(): Intent["values"] {
    return Object.fromEntries(this.fields.map(({ trick, input }) => [trick.name, read(input)]));
  }

  private refresh(): void {
    for (const { trick, input, output } of this.fields) {
      output.textContent = trick.describe(Number(read(input)));
    }
    const inUse = this.fields.some(({ trick, input }) => Number(read(input)) !== trick.plain);
    this.drawer.dataset.inUse = String(inUse);
  }
}

function read(input: HTMLInputElement): number | boolean {
  return input.type === "checkbox" ? input.checked : input.valueAsNumber;
}
