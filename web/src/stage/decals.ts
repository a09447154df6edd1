import {
  type BufferGeometry,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  PlaneGeometry,
} from "three";
import { softShadow } from "./textures";

export const UNIT_SQUARE = new PlaneGeometry(1, 1);

export type Decal = Mesh<BufferGeometry, MeshBasicMaterial>;

/** Something flat and unlit that lies on a surface without flickering through it. */
export function decal(shape: BufferGeometry, look: MeshBasicMaterialParameters): Decal {
  const onTop = { polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -4 };
  const material = new MeshBasicMaterial({
    transparent: true,
    depthWrite: false,
    ...onTop,
    ...look,
  });
  return new Mesh(shape, material);
}

/** Far cheaper than a shadow map, which matters on a phone. */
export function shadowDecal(width: number, length = width): Decal {
  const shadow = decal(UNIT_SQUARE, { map: softShadow });
  shadow.scale.set(width, length, 1);
  return shadow;
}
