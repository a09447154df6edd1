import { keep, kept, type Shelf } from "../core/storage";
import { isDoubleTap } from "../ui/double-taps";

const RETRY_MILLISECONDS = 1500;
/** Too many requests. Any other answer from 400 to 499 is Rumpus's last word. */
const TRY_LATER = 429;

/** A form that was tapped, as it is kept on the phone. */
export interface Result {
  id: string;
  /** The id of the part of the page that it was made in. */
  part: string;
  action: string;
  fields: string[][];
  words: string;
  madeAt: number;
}

export interface Reply {
  /** 0 if none came. */
  status: number;
  problem?: string;
  /** Only if Rumpus has taken the result: shows the page that it answered with. */
  show?(): void;
}

/** What has become of a result. It may still be waiting, and can then be stopped. */
export interface Progress {
  text: string;
  isWaiting: boolean;
}

/**
 * The results on their way to Rumpus. Each is kept on the phone, through a closed page too, until
 * Rumpus has counted it or said why not. It counts once, however often it arrives.
 */
export class ResultQueue {
  readonly waiting = new Set<Result>();

  constructor(
    private readonly shelf: Shelf,
    private readonly post: (result: Result) => Promise<Reply>,
    private readonly report: (result: Result, progress: Progress | null) => void,
  ) {
    for (const result of this.stored) void this.deliver(result);
  }

  /** Read afresh each time, since another tab may have its own among them. */
  private get stored(): Result[] {
    return kept<Result[]>(this.shelf) ?? [];
  }

  /** Why a result may not be added, if so. It is empty for a double tap, which needs no words. */
  objectionTo({ part, words, madeAt }: Result): string | null {
    const earlier = [...this.waiting].find((each) => each.part === part);
    if (!earlier) return null;
    const isRepeat =
      earlier.words === words && isDoubleTap("result", { at: earlier.madeAt }, { at: madeAt });
    return isRepeat ? "" : `Not counted. Tap again once this has gone: ${earlier.words}`;
  }

  add(result: Result): Promise<void> {
    keep(this.shelf, [...this.stored, result]);
    return this.deliver(result);
  }

  forget(result: Result): void {
    keep(
      this.shelf,
      this.stored.filter(({ id }) => id !== result.id),
    );
    this.waiting.delete(result);
  }

  private async deliver(result: Result): Promise<void> {
    this.waiting.add(result);
    while (this.waiting.has(result)) {
      const { status, problem, show } = await this.post(result);
      if (show || (problem && status < 500 && status !== TRY_LATER)) {
        this.forget(result);
        const text = `Not counted: ${result.words}. ${problem}`;
        this.report(result, show ? null : { text, isWaiting: false });
        return show?.();
      }
      if (!this.waiting.has(result)) return;
      const trouble = problem ? `${problem} Waiting` : "Waiting for the Wi-Fi";
      this.report(result, { text: `${trouble} to send this: ${result.words}`, isWaiting: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}
