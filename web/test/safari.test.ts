import { afterEach, expect, test, vi } from "vitest";
import { Connection } from "../src/net/connection";
import { writeAddress } from "../src/ui/address";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("an address that Safari refuses is written later, and only the last one", () => {
  vi.useFakeTimers();
  const location = { href: "http://camp/replay" };
  let allowed = 100;
  const replaceState = (_state: null, _title: string, href: string) => {
    if (allowed-- <= 0) throw new Error("SecurityError");
    location.href = href;
  };
  vi.stubGlobal("location", location).stubGlobal("history", { replaceState });
  for (let step = 1; step <= 300; step++) writeAddress(`#${step}`);
  expect(location.href).toBe("http://camp/replay#100");
  allowed = 100;
  vi.runAllTimers();
  expect([location.href, allowed]).toEqual(["http://camp/replay#300", 99]);
});

test("a page that comes back from the cache opens a new socket, long before the silence would", () => {
  vi.useFakeTimers();
  const window = new EventTarget();
  let opened = 0;
  class Socket {
    readonly number = ++opened;
    close() {}
  }
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("location", { origin: "http://camp" }).stubGlobal("WebSocket", Socket);
  new Connection(() => "/socket", vi.fn(), vi.fn());
  const sockets = [false, true].map((persisted) => {
    window.dispatchEvent(Object.assign(new Event("pageshow"), { persisted }));
    vi.advanceTimersByTime(500);
    return opened;
  });
  expect(sockets).toEqual([1, 2]);
});
