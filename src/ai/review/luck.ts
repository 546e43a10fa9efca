import type { Shot } from '../../domain/types.js';

/** A shot's hit, 1 or 0, less the chance that it had. */
export function luckOf({ result, chance }: Shot & { chance: number }): number {
  return (result === 'miss' ? 0 : 1) - chance;
}
