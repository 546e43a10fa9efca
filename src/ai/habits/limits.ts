// These stand alone so that the page can know them without loading the rest.

/** The most past fleets that the Admiral learns from. */
export const REMEMBERED_FLEETS = 20;
/** The most past games that the Corsair learns from. */
export const LONG_MEMORY = 60;
