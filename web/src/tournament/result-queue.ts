import { keep, kept, type Shelf } from "../core/storage";
import { isDoubleTap } from "../ui/double-taps";

const RETRY_MILLISECONDS = 1500;
/** Too many requests. Any other answer from 400 to 499 is Rumpus's last word. */
const TRY_LATER = 429;

/** A form that was tapped, as it is kept on the phone. */
export interface Result {
  id: string;
  /** What it was tapped on. Nothing else can be reported there until it has gone. */
  spot: string;
  action: string;
  fields: string[][];
  words: string;
  madeAt: number;
  /** At a table: which game it is about, and how it leaves that game. */
  outcome?: Outcome;
  /** Why Rumpus did not count it. It is kept until the scorer has seen this. */
  refusal?: string;
}

export interface Outcome {
  game: string;
  wins: number[];
  isOver: boolean;
}

export interface Reply {
  /** 0 if none came. */
  status: number;
  problem?: string;
  /** Only if Rumpus has taken the result: shows the page that it answered with. */
  show?(): void;
  /** That page is a question, and replaces this one. */
  isQuestion?: boolean;
}

/**
 * The results on their way to Rumpus. Each is kept on the phone, through a closed page too, until
 * Rumpus has counted it or said why not. They go in order, and each counts once.
 */
export class ResultQueue {
  /** Why those that wait are held up, once a try has failed. */
  trouble: string | null = null;
  isLeaving = false;
  private results: Result[];
  private sending: Promise<void> | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly post: (result: Result) => Promise<Reply>,
    private readonly onChange: () => void,
  ) {
    this.results = this.stored;
  }

  get waiting(): Result[] {
    return this.results.filter((each) => !each.refusal);
  }

  get refused(): Result[] {
    return this.results.filter((each) => each.refusal);
  }

  /** Read afresh each time, since another tab may have its own among them. */
  private get stored(): Result[] {
    return kept<Result[]>(this.shelf) ?? [];
  }

  /** Why a result may not be added, if so. It is empty for a double tap, which needs no words. */
  objectionTo({ spot, words, madeAt }: Result): string | null {
    const earlier = this.waiting.find((each) => each.spot === spot);
    if (!earlier) return null;
    const isRepeat =
      earlier.words === words && isDoubleTap("result", { at: earlier.madeAt }, { at: madeAt });
    return isRepeat ? "" : `Not counted. Tap again once this has gone: ${earlier.words}`;
  }

  add(result: Result): Promise<void> {
    this.change((results) => [...results, result]);
    return this.send();
  }

  forget({ id }: Result): void {
    this.change((results) => results.filter((each) => each.id !== id));
  }

  send(): Promise<void> {
    this.sending ??= this.deliver().finally(() => {
      this.sending = null;
    });
    return this.sending;
  }

  private change(changed: (results: Result[]) => Result[]): void {
    keep(this.shelf, changed(this.stored));
    this.results = changed(this.results);
    if (this.waiting.length === 0) this.trouble = null;
    this.onChange();
  }

  private async deliver(): Promise<void> {
    for (let [result] = this.waiting; result && !this.isLeaving; [result] = this.waiting) {
      const { id, words } = result;
      const { status, problem, show, isQuestion } = await this.post(result);
      if (show) {
        this.isLeaving = Boolean(isQuestion);
        show();
        this.forget(result);
      } else if (problem && status < 500 && status !== TRY_LATER) {
        const refused = { ...result, refusal: `Not counted: ${words}. ${problem}` };
        this.change((results) => [...results.filter((each) => each.id !== id), refused]);
      } else if (this.waiting.length > 0) {
        this.trouble = problem ? `${problem} Waiting` : "Waiting for the Wi-Fi";
        this.onChange();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }
}
