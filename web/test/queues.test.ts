import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Act, Refused } from "../src/generated/messages";
import { TapQueue } from "../src/scorekeeper/tap-queue";
import { standingOf } from "../src/tournament/lineups";
import { type Reply, ResultQueue } from "../src/tournament/result-queue";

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
  const RESULT = { id: "1", spot: "table-1", action: "", fields: [], words: "Al won", madeAt: 0 };

  /** Once the replies run out, the Wi-Fi is down. */
  function phone(...replies: Reply[]) {
    const told: (string | null)[] = [];
    const post = async () => replies.shift() ?? { status: 0 };
    const queue: ResultQueue = new ResultQueue("taps.day", post, () => told.push(queue.trouble));
    void queue.send();
    return { queue, told };
  }

  test("one outlives a closed page, a proxy's error and a busy Rumpus", async () => {
    const { queue } = phone();
    await vi.advanceTimersByTimeAsync(0);
    void queue.add(RESULT);
    const show = vi.fn();
    const { told } = phone(
      { status: 502 },
      { status: 429, problem: "Busy." },
      { status: 200, show },
    );
    await vi.advanceTimersByTimeAsync(3000);
    expect(told).toEqual(["Waiting for the Wi-Fi", "Busy. Waiting", null]);
    expect([show.mock.calls.length, stored.size]).toEqual([1, 0]);
  });

  test("they go in order, and a refusal outlives a closed page until it has been seen", async () => {
    stored.set(
      "rumpus.taps.day",
      JSON.stringify([RESULT, { ...RESULT, id: "2", words: "Bo won" }]),
    );
    const show = vi.fn();
    phone({ status: 400, problem: "Cy won it." }, { status: 200, show });
    await vi.advanceTimersByTimeAsync(0);
    const { queue } = phone();
    expect(queue.refused.map((each) => each.refusal)).toEqual(["Not counted: Al won. Cy won it."]);
    expect([show.mock.calls.length, queue.waiting]).toEqual([1, []]);
    queue.forget(RESULT);
    expect(stored.size).toBe(0);
  });

  test("a win whose answer was lost is not added to a score that has it already", () => {
    const served = { game: "a", wins: [1, 0], isOver: false };
    const waiting = [
      served,
      { ...served, wins: [1, 1] },
      { game: "b", wins: [2, 0], isOver: true },
    ];
    expect(standingOf(served, waiting)).toEqual({ game: "a", wins: [1, 1], isOver: false });
  });

  test("behind one that waits, a second is refused in words and a double tap in silence", () => {
    const { queue } = phone();
    void queue.add(RESULT);
    expect(queue.objectionTo({ ...RESULT, madeAt: 200 })).toBe("");
    expect(queue.objectionTo({ ...RESULT, madeAt: 1000 })).toMatch(/^Not counted.*Al won$/);
    expect(queue.objectionTo({ ...RESULT, spot: "table-2" })).toBeNull();
  });
});
