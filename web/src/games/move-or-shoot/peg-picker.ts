import { CircleGeometry, Group, RingGeometry, Vector3 } from "three";
import type { Choice, MatchView, MoveOrShootScene } from "../../generated/messages";
import type { Shell } from "../../shell/types";
import { type Decal, decal } from "../../stage/decals";
import type { Hotspot } from "../../stage/hotspots";
import type { Stage } from "../../stage/stage";
import { GOLD } from "../../stage/textures";
import { THICKNESS } from "./board";
import { placeOf } from "./pegs";

const GREEN = "#12805a";

/** Tap a peg, then a space. Both come from the server's list of legal moves and recoveries. */
export class PegPicker {
  private readonly marks = new Group();
  private readonly looks: Record<"movable" | "picked" | "space" | "capture", Decal>;
  private choices: Choice[] = [];
  private names = { A: "", B: "" };
  private picked: string | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly shell: Shell,
    private scene: MoveOrShootScene,
    private readonly onChange: () => void,
  ) {
    const { pitch } = scene.equipment;
    const ring = (inner: number, outer: number) =>
      new RingGeometry(inner * pitch, outer * pitch, 32);
    this.looks = {
      movable: decal(ring(0.25, 0.3), { color: GOLD }),
      picked: decal(ring(0, 0.36), { color: GOLD }),
      space: decal(new CircleGeometry(0.2 * pitch, 24), { color: GREEN, opacity: 0.9 }),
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

  /**
   * For a tap or a drop on no hotspot. Returns whether it was about a peg. If it looks like a move,
   * that is sent, so that the referee can say which rule is against it.
   */
  tryAt(space: string | undefined): boolean {
    const { pegs, phase } = this.scene;
    const standing = Object.keys(pegs).find((name) => space && pegs[name]?.space === space);
    const peg = this.picked ?? (phase === "lag" ? undefined : standing);
    if (peg === undefined) return false;
    if (space === undefined) this.drop();
    else if (phase === "recover") this.shell.act({ type: "recover", values: { peg, at: space } });
    else this.shell.act({ type: "move", values: { peg, to: space } });
    return true;
  }

  pick(peg: string | null): void {
    this.picked = peg;
    this.marks.clear();
    const movable = new Set(this.choices.map((choice) => String(choice.values.peg)));
    const destinations = this.choices.filter((choice) => choice.values.peg === peg);
    // A picked peg's spaces come right after it, where Tab finds them next.
    const spots = [...movable].flatMap((name) => [
      this.pegSpot(name),
      ...(name === peg ? destinations : []).map((choice) => this.destinationSpot(choice)),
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
    const onTap = () => (name === this.picked ? this.drop() : this.pick(name));
    const onPickUp = () => this.pick(name);
    const [width, isPicked] = [this.scene.equipment.pitch, name === this.picked];
    return { label: `Pick the ${label}`, at, width, isPicked, onTap, onPickUp };
  }

  private destinationSpot(choice: Choice): Hotspot {
    const space = String(choice.values.to ?? choice.values.at);
    const at = new Vector3(...(this.scene.spaces[space] ?? [0, 0]), 0);
    const victim = Object.values(this.scene.pegs).find((peg) => peg.space === space);
    this.mark(victim ? "capture" : "space", at, 0);
    const label = victim ? `Capture ${this.names[victim.side]}'s peg on` : "Put it on";
    const onTap = () => this.shell.act({ type: choice.type, values: choice.values });
    return { label: `${label} ${space}`, at, width: this.scene.equipment.pitch, onTap };
  }

  private mark(look: keyof typeof this.looks, at: Vector3, z: number): void {
    const mark = this.looks[look].clone();
    mark.position.set(at.x, at.y, z);
    this.marks.add(mark);
  }
}
