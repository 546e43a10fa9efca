/** Adds to each logbook's total what `roomFor` charges for its long keys. */
export const LONG_KEYS = [
  `update players set bytes = bytes + long_keys.extra
   from (select player, 5 * sum(length(key)) as extra from logbooks where length(key) > 100 group by player) as long_keys
   where long_keys.player = players.id`,
];
