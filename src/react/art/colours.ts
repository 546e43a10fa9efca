/** The board's colours: each is a CSS variable that a host may set, with the day theme as its default. */
export const COLOURS = {
  water: 'var(--battleships-water, #d9e7e4)',
  searched:
    'var(--battleships-searched, color-mix(in srgb, var(--battleships-ink, #14293d) 17%, transparent))',
  land: 'var(--battleships-land, #e3cf9a)',
  hull: 'var(--battleships-hull, #fbf7ec)',
  ink: 'var(--battleships-ink, #14293d)',
  miss: 'var(--battleships-miss, #4f6273)',
  hit: 'var(--battleships-hit, #c2371f)',
  lastShot: 'var(--battleships-last-shot, #8a6212)',
  contour: 'var(--battleships-contour, #1f6f78)',
  label: 'var(--battleships-label, currentColor)',
  paper: 'var(--battleships-paper, transparent)',
} as const;
