import { expect, test } from "vitest";
import { isMatch } from "../src/ui/search";

test.each([
  ["", "Ava Tran Pine", true],
  ["chloe o", "Chloé O'Brien Oak", true],
  ["obrien", "Chloé O’Brien Oak", true],
  ["pine av", "Ava Tran Pine", true],
  ["lee", "Sam Park-Lee", true],
  ["明", "王小明", true],
  ["ran", "Ava Tran Pine", false],
  ["ava oak", "Ava Tran Pine", false],
])("%j in %j is %s", (typed, item, isFound) => {
  expect(isMatch(typed, item)).toBe(isFound);
});
