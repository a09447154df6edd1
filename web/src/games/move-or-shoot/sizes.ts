/** How far past the end of the board captured pegs wait, in spaces. */
export const BENCH_OFFSET = 0.45;
