import type { Intent } from "../core/types";
import type { Advised } from "../generated/messages";
import { byId, onSingleClick } from "../ui/elements";

/** The coach's button and words. A page without a coach has neither. */
export class Coach {
  private readonly button = byId("ask-coach");
  private readonly card = byId("advice");
  private readonly playButton = byId("take-advice");
  private advisesMove = false;

  constructor(
    private readonly request: () => void,
    private readonly play: (intent: Intent) => void,
    private readonly onDismiss: () => void,
  ) {
    onSingleClick(this.button, () => (this.isOpen ? this.dismiss() : this.ask()));
  }

  ask(): void {
    this.say("Let me look…", "");
    this.request();
  }

  /** From the moment of asking. An answer that comes once it is closed is not wanted. */
  get isOpen(): boolean {
    return !this.card.hidden;
  }

  offer(mayAsk: boolean): void {
    this.dismiss();
    this.button.hidden = !mayAsk;
  }

  show({ headline, reason, choice }: Advised): void {
    this.say(`${headline}.`, reason);
    this.advisesMove = !("speed" in choice.values);
    this.playButton.hidden = false;
    this.playButton.onclick = () => this.play(choice);
  }

  /** Whoever lines a shot up has decided against a move. */
  noteAiming(): void {
    if (this.isOpen && this.advisesMove) this.dismiss();
  }

  private say(headline: string, reason: string): void {
    this.card.hidden = this.advisesMove = false;
    this.playButton.hidden = true;
    this.button.ariaExpanded = "true";
    byId("advice-headline").textContent = headline;
    byId("advice-reason").textContent = reason;
  }

  dismiss(): void {
    this.card.hidden = true;
    this.button.ariaExpanded = "false";
    this.onDismiss();
  }
}
