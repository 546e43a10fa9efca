// The page reads these limits too, while the learning itself runs only in a worker.

/** The most past fleets that the Admiral learns from. */
export const REMEMBERED_FLEETS = 20;
/** The most past games that the Corsair learns from. */
export const LONG_MEMORY = 60;
