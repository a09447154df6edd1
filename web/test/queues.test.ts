import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Act, Refused } from "../src/generated/messages";
import { TapQueue } from "../src/scorekeeper/tap-queue";
import { type Progress, type Reply, ResultQueue } from "../src/tournament/result-queue";

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key),
  setItem: (key: string, value: string) => stored.set(key, value),
  removeItem: (key: string) => stored.delete(key),
});
beforeEach(() => {
  vi.useFakeTimers().clearAllTimers();
  stored.clear();
});

describe("a scorekeeper's taps", () => {
  function phone(...calls: string[]) {
    const sent: Act[] = [];
    const queue = new TapQueue("taps.game", (act) => sent.push(act));
    queue.setConnected(true);
    for (const call of calls) queue.add({ type: "call", call, picked: [] }, call, 7);
    const answer = (refusal: Refused | null = null) =>
      queue.hear({ type: "receipt", request: sent.at(-1)?.request ?? "", refusal });
    return {
      queue,
      sent,
      answer,
      calls: () => sent.map((act) => `${act.values.call} ${act.number}`),
    };
  }

  test("one whose receipt was lost counts once, and one never sent can be undone", () => {
    const { queue, sent, answer } = phone("throw", "miss");
    expect([queue.takeBackLast(), queue.takeBackLast()]).toEqual([true, false]);
    queue.setConnected(false);
    queue.setConnected(true);
    vi.advanceTimersByTime(5000);
    answer();
    expect([sent, queue.taps, stored.size]).toEqual([Array(3).fill(sent[0]), [], 0]);
  });

  test("they outlive a reload, go one at a time, and wait behind one that is refused", () => {
    phone("a", "b", "c");
    const { queue, answer, calls } = phone();
    answer();
    answer({ text: "No." } as Refused);
    vi.advanceTimersByTime(60_000);
    expect([calls(), queue.refusal?.text]).toEqual([["a 7", "b 8"], "No."]);
    queue.resume(queue.taps.slice(1), 8);
    expect(calls().at(-1)).toBe("c 8");
  });
});

describe("a tournament's results", () => {
  const RESULT = { id: "1", part: "table-1", action: "", fields: [], words: "Al won", madeAt: 0 };

  /** Once the replies run out, the Wi-Fi is down. */
  function phone(...replies: Reply[]) {
    const told: (Progress | null)[] = [];
    const post = async () => replies.shift() ?? { status: 0 };
    return { queue: new ResultQueue("taps.day", post, (_, progress) => told.push(progress)), told };
  }

  test("one outlives a closed page, a proxy's error and a busy Rumpus", async () => {
    void phone().queue.add(RESULT);
    const show = vi.fn();
    const { told } = phone(
      { status: 502 },
      { status: 429, problem: "Busy." },
      { status: 200, show },
    );
    await vi.advanceTimersByTimeAsync(3000);
    const texts = ["Waiting for the Wi-Fi", "Busy. Waiting"].map(
      (why) => `${why} to send this: Al won`,
    );
    expect(told.map((each) => each?.text)).toEqual([...texts, undefined]);
    expect([show.mock.calls.length, stored.size]).toEqual([1, 0]);
  });

  test("behind one that waits, a second is refused in words and a double tap in silence", () => {
    const { queue } = phone();
    void queue.add(RESULT);
    expect(queue.objectionTo({ ...RESULT, madeAt: 200 })).toBe("");
    expect(queue.objectionTo({ ...RESULT, madeAt: 1000 })).toMatch(/^Not counted.*Al won$/);
    expect(queue.objectionTo({ ...RESULT, part: "table-2" })).toBeNull();
  });
});
