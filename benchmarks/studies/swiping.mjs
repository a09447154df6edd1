// Answers each line of JSON from hands.py with the shot that the browser's own code makes of a swipe.
import { createInterface } from "node:readline";
import { Screen } from "../../web/test/hand.ts";

for await (const line of createInterface({ input: process.stdin })) {
  const { scene, side, stage, shot, isAimed, error, stroke, sensor, draws } = JSON.parse(line);
  const screen = new Screen(scene, side, [shot.x, shot.y], stage);
  const meant = screen.strokeFor(shot);
  const degrees = (isAimed ? meant.degrees : 0) + error.degrees;
  const made = { ...stroke, degrees, speed: meant.speed * error.speed };
  console.log(JSON.stringify(screen.shotBy(made, { ...sensor, draw: () => draws.pop() })));
}
