/** The most past fleets that are learned from. It stands alone so that the page can know it without loading the rest. */
export const REMEMBERED_FLEETS = 20;
