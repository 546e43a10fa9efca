/** Hears what share of some long work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;
