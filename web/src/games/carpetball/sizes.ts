/** In metres. The rest of the table's sizes come from the server. */
export const WALL_THICKNESS = 0.04;
