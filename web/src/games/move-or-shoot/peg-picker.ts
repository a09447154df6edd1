import { CircleGeometry, Group, RingGeometry, Vector3 } from "three";
import type { Pixel } from "../../core/geometry";
import { heading } from "../../core/sides";
import type { Choice, MatchView, MoveOrShootScene } from "../../generated/messages";
import { type Decal, decal } from "../../stage/decals";
import type { Callbacks, Pull, Way } from "../../stage/game-view";
import type { Hotspot } from "../../stage/hotspots";
import { gapToDisc, gapToPiece, nearestPiece } from "../../stage/outlines";
import type { Piece } from "../../stage/piece";
import type { Stage } from "../../stage/stage";
import { GOLD } from "../../stage/textures";
import { THICKNESS } from "./board";
import { spaceAt } from "./landmarks";
import { placeOf } from "./pegs";

const GREEN = "#12805a";
/** The width of a green dot, in spaces. */
const DOT = 0.4;
/** A peg can be picked from this many pixels off its edge, if nothing else is nearer. */
const FINGER_REACH = 16;

/** Tap a peg, then a space. Both come from the server's list of legal moves and recoveries. */
export class PegPicker {
  private readonly marks = new Group();
  private readonly looks: Record<"movable" | "picked" | "space" | "capture", Decal>;
  private choices: Choice[] = [];
  private names = { A: "", B: "" };
  private picked: string | null = null;
  /** The coach picked it, and not the player. */
  private isSuggested = false;

  constructor(
    private readonly stage: Stage,
    private readonly callbacks: Callbacks,
    private readonly pegs: Map<string, Piece>,
    private scene: MoveOrShootScene,
    private readonly onChange: () => void,
  ) {
    const { pitch } = scene.equipment;
    const ring = (inner: number, outer: number) =>
      new RingGeometry(inner * pitch, outer * pitch, 32);
    this.looks = {
      movable: decal(ring(0.25, 0.3), { color: GOLD }),
      picked: decal(ring(0, 0.36), { color: GOLD }),
      space: decal(new CircleGeometry((DOT / 2) * pitch, 24), { color: GREEN, opacity: 0.9 }),
      capture: decal(ring(0.27, 0.4), { color: GREEN }),
    };
    stage.scene.add(this.marks);
  }

  get hasPicked(): boolean {
    return this.picked !== null;
  }

  offer(view: MatchView | null, scene: MoveOrShootScene): void {
    this.scene = scene;
    this.names = view?.names ?? this.names;
    this.choices = view?.choices.filter((choice) => "peg" in choice.values) ?? [];
    this.drop();
  }

  /** In a recovery there is nothing else to do, so one peg is always picked. */
  drop(): void {
    const first = this.choices[0];
    this.pick(first?.type === "recover" ? String(first.values.peg) : null);
  }

  suggest(peg: string): void {
    this.pick(peg);
    this.isSuggested = true;
  }

  dropSuggestion(): void {
    if (this.isSuggested) this.drop();
  }

  /** Returns whether it was about a peg. */
  tap(pixel: Pixel, ball: Piece): boolean {
    const peg = this.pegUnder(pixel, ball);
    if (peg === undefined || !this.mayMove(peg)) {
      return this.tryAt(this.scene.pegs[peg ?? ""]?.space ?? this.spaceUnder(pixel));
    }
    this.toggle(peg);
    return true;
  }

  /** A pull may start anywhere, so beside one a peg is carried only forward, or if tapped first. */
  pickUp({ start, back, right, dx, dy }: Pull, ball: Piece, way: Way): boolean {
    const peg = this.pegUnder(start, ball);
    if (peg === undefined || !this.mayMove(peg)) return false;
    // On a board that is turned round, forward is toward the player, which feels like a pull.
    const isForward = -back > Math.abs(right) / 2 && dy < Math.abs(dx) / 2;
    const isMeant =
      (peg === this.picked && !this.isSuggested) ||
      (way === "hand" ? !this.isMeantFor(ball, start, peg) : isForward);
    if (isMeant) this.pick(peg);
    return isMeant;
  }

  putDown(pixel: Pixel): void {
    const { pegs, spaces } = this.scene;
    const [held, under] = [pegs[this.picked ?? ""], this.pegUnder(pixel, null)];
    const space = pegs[under ?? ""]?.space ?? this.spaceUnder(pixel);
    if (!held || (under !== undefined && this.mayMove(under)) || space === held.space) return;
    const [from, to] = [spaces[held.space ?? ""], spaces[space ?? ""]];
    if (from && to && heading(held.side) * (to[1] - from[1]) < 0) {
      this.callbacks.explain("To move back, tap a green space. To flick, start somewhere else.");
    } else {
      this.tryAt(space);
    }
  }

  /** Whether a press that is only near a peg is near the ball too, where swipes begin. */
  private isMeantFor(ball: Piece, pixel: Pixel, peg: string): boolean {
    const gapTo = (piece = ball) => gapToPiece(this.stage, pixel, piece);
    return gapTo(ball) <= FINGER_REACH && gapTo(this.pegs.get(peg)) > 0;
  }

  /** By what is drawn there. A peg's number reaches into the space behind it. */
  private pegUnder(pixel: Pixel, ball: Piece | null): string | undefined {
    const { stage, scene } = this;
    const nearest = nearestPiece(stage, pixel, this.pegs);
    const dots = this.destinations
      .filter((choice) => !this.pegOn(spaceOf(choice)))
      .map((choice) => gapToDisc(stage, pixel, this.centreOf(choice), DOT * scene.equipment.pitch));
    const rival = Math.min(...dots, ball ? gapToPiece(stage, pixel, ball) : Infinity);
    if (!nearest || rival < nearest.gap) return undefined;
    // A near miss may pick a peg up, which does no harm, but may not capture one.
    const reach = ball && this.mayMove(nearest.name) ? FINGER_REACH : 2;
    return nearest.gap <= reach ? nearest.name : undefined;
  }

  private spaceUnder(pixel: Pixel): string | undefined {
    const point = this.stage.pointAt(pixel, 0);
    return point ? spaceAt(this.scene, point) : undefined;
  }

  /** Even a move that is not on offer is sent, so that the referee can say what is against it. */
  private tryAt(space: string | undefined): boolean {
    const { phase } = this.scene;
    const standing = phase === "lag" ? undefined : this.pegOn(space);
    const peg = this.picked ?? standing;
    if (peg === undefined) return false;
    if (standing !== undefined && this.mayMove(standing)) this.toggle(standing);
    else if (space === undefined) this.drop();
    else if (phase === "recover")
      this.callbacks.act({ type: "recover", values: { peg, at: space } });
    else this.callbacks.act({ type: "move", values: { peg, to: space } });
    return true;
  }

  private get destinations(): Choice[] {
    return this.choices.filter((choice) => choice.values.peg === this.picked);
  }

  private mayMove(peg: string): boolean {
    return this.choices.some((choice) => choice.values.peg === peg);
  }

  private pegOn(space: string | undefined): string | undefined {
    const { pegs } = this.scene;
    return Object.keys(pegs).find((name) => space && pegs[name]?.space === space);
  }

  private centreOf(choice: Choice): Vector3 {
    return new Vector3(...(this.scene.spaces[spaceOf(choice)] ?? [0, 0]), 0);
  }

  private toggle(peg: string): void {
    if (peg === this.picked && !this.isSuggested) this.drop();
    else this.pick(peg);
  }

  private pick(peg: string | null): void {
    [this.picked, this.isSuggested] = [peg, false];
    this.marks.clear();
    const movable = new Set(this.choices.map((choice) => String(choice.values.peg)));
    // A picked peg's spaces come right after it, where Tab finds them next.
    const spots = [...movable].flatMap((name) => [
      this.pegSpot(name),
      ...(name === peg ? this.destinations : []).map((choice) => this.destinationSpot(choice)),
    ]);
    this.stage.hotspots.show(spots);
    this.stage.redraw();
    this.onChange();
  }

  private pegSpot(name: string): Hotspot {
    const [peg, at] = [this.scene.pegs[name], placeOf(this.scene, name)];
    this.mark(name === this.picked ? "picked" : "movable", at, peg?.space ? 0 : -THICKNESS);
    const label = peg?.space
      ? `${peg.size} peg on ${peg.space}`
      : `captured ${peg?.size} peg ${name}`;
    const [width, isPicked] = [this.scene.equipment.pitch, name === this.picked];
    return { label: `Pick the ${label}`, at, width, isPicked, onTap: () => this.toggle(name) };
  }

  private destinationSpot(choice: Choice): Hotspot {
    const [space, at] = [spaceOf(choice), this.centreOf(choice)];
    const victim = this.scene.pegs[this.pegOn(space) ?? ""];
    this.mark(victim ? "capture" : "space", at, 0);
    const label = victim ? `Capture ${this.names[victim.side]}'s peg on` : "Put it on";
    const onTap = () => this.callbacks.act({ type: choice.type, values: choice.values });
    return { label: `${label} ${space}`, at, width: this.scene.equipment.pitch, onTap };
  }

  private mark(look: keyof typeof this.looks, at: Vector3, z: number): void {
    const mark = this.looks[look].clone();
    mark.position.set(at.x, at.y, z);
    this.marks.add(mark);
  }
}

function spaceOf({ values }: Choice): string {
  return String(values.to ?? values.at);
}
