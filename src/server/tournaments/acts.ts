// What a host or a player may do to a tournament. Each function gives the tournament afterwards, or throws a refusal.
import { phrase } from '../../domain/support/phrase.js';
import { named, unmarked } from '../../live/botNames.js';
import { drawName } from '../../live/drawnNames.js';
import { MAX_NAME, type Person } from '../../live/fields.js';
import type { Act } from '../../live/tournaments/requests.js';
import { FORMER_PLAYER } from '../referee/liveGame.js';
import { Refused } from '../referee/Refused.js';
import { checkNotOver, withComputer, withoutComputer } from './computerEntrants.js';
import { roleIn, withEntrant, type Entrant, type Tournament } from './tournament.js';

const MAX_ENTRANTS = 200;

/** A name that no other entrant has: the second Sam is "Sam 2". */
function toldApart(wanted: string, others: readonly Entrant[]): string {
  const plain = (name: string): string =>
    unmarked(name)
      .normalize('NFKC')
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
      .toLowerCase();
  const taken = new Set(
    others.map(({ typed, beforeRemoval, person }) => plain(typed ?? (beforeRemoval?.person ?? person).name)),
  );
  let name = wanted;
  for (let n = 2; taken.has(plain(name)); n++)
    name = `${[...wanted].slice(0, MAX_NAME - ` ${n}`.length).join('')} ${n}`;
  return name;
}

function checkRoom({ entrants }: Tournament, added: number): void {
  const present = entrants.filter(({ attendance }) => attendance !== 'removed');
  // Those who were removed free their places, but the list must not grow for ever.
  if (present.length >= MAX_ENTRANTS || entrants.length + added > 2 * MAX_ENTRANTS)
    throw new Refused(
      'full',
      phrase(
        'This tournament is full: it takes {count, plural, one {# player} other {# players}}. You can still watch.',
        { count: MAX_ENTRANTS },
      ),
    );
}

function entered(tournament: Tournament, player: string, person: Person, now: number): Tournament {
  const { entrants, isOpen, allowsBots, code } = tournament;
  if (person.isBot && !allowsBots)
    throw new Refused(
      'not-allowed',
      'This tournament takes no bots. Ask its host to turn on “Let bots enter”.',
    );
  if (!isOpen) throw new Refused('full', phrase('The host has closed the doors. You can still watch.'));
  checkRoom(tournament, 1);
  const taken = entrants.map((each) => (each.beforeRemoval ?? each).person.name);
  const drawn = named(person, drawName(code + entrants.length, taken));
  const typed = toldApart(person.name, entrants);
  return {
    ...tournament,
    entrants: [...entrants, { player, person: drawn, typed, attendance: 'in', since: now }],
  };
}

function withNamesShown(tournament: Tournament, shows: readonly number[] = []): Tournament {
  return shows.reduce((next, i) => {
    const entrant = next.entrants[i];
    if (!entrant?.typed || entrant.attendance === 'removed') return next;
    return withEntrant(next, i, { person: named(entrant.person, entrant.typed), typed: undefined });
  }, tournament);
}

function afterActOnEntrant(
  tournament: Tournament,
  act: Extract<Act, { entrant: number }>,
  now: number,
): Tournament {
  const chosen = tournament.entrants[act.entrant];
  const isGone =
    !chosen || (!chosen.player && chosen.person.name === FORMER_PLAYER.name && !chosen.beforeRemoval);
  if (isGone || (chosen.attendance === 'removed' && act.act === 'rename'))
    throw new Refused('stale', phrase('That player is no longer in this tournament.'));
  const { person, attendance, beforeRemoval } = chosen;
  if (act.act === 'rename') {
    // A computer's name is what marks it.
    if (person.computer) return tournament;
    const name = toldApart(
      act.name,
      tournament.entrants.filter((each) => each !== chosen),
    );
    return withEntrant(tournament, act.entrant, { person: named(person, name), typed: undefined });
  }
  if (act.act === 'remove') {
    if (attendance === 'removed') return tournament;
    return withEntrant(tournament, act.entrant, {
      attendance: 'removed',
      person: FORMER_PLAYER,
      beforeRemoval: { person, attendance },
    });
  }
  if (!beforeRemoval) return tournament;
  checkRoom(tournament, 0);
  return withEntrant(tournament, act.entrant, { ...beforeRemoval, beforeRemoval: undefined, since: now });
}

function started(tournament: Tournament, now: number): Tournament {
  const { stage, form, entrants } = tournament;
  if (stage !== 'waiting') return tournament;
  if (entrants.filter(({ attendance }) => attendance === 'in').length < 2)
    throw new Refused('too-soon', phrase('It takes two players to start. Wait for them to join.'));
  return {
    ...tournament,
    stage: 'playing',
    endsAt: form.kind === 'clock' ? now + form.length * 60_000 : null,
  };
}

/** The tournament after its host, or the operator, has done something. */
export function afterHostsAct(tournament: Tournament, act: Act, now: number): Tournament {
  if (act.act === 'start') return withNamesShown(started(tournament, now), act.shows);
  if (act.act === 'show') return withNamesShown(tournament, act.shows);
  if (act.act === 'add-computer') {
    const name = toldApart(act.name, tournament.entrants);
    return { ...tournament, entrants: withComputer(tournament, { ...act, name }, now) };
  }
  if (act.act === 'remove-computer')
    return { ...tournament, entrants: withoutComputer(tournament, act.position) };
  if (act.act === 'doors') return { ...tournament, isOpen: act.isOpen };
  if (act.act === 'bots') return { ...tournament, allowsBots: act.areAllowed };
  if ('entrant' in act) return afterActOnEntrant(tournament, act, now);
  return tournament.stage === 'over' ? tournament : { ...tournament, stage: 'stopping' };
}

/** The tournament after a player has done something. Doing it twice does no more than doing it once. */
export function afterAct(
  tournament: Tournament,
  act: Act,
  me: { publicId: string; ids: readonly string[] },
  now: number,
): Tournament {
  const { isHost, entrant } = roleIn(tournament, me.ids);
  if (act.act !== 'enter' && act.act !== 'sit-out') {
    if (!isHost) throw new Refused('not-allowed', phrase('Only the host can do that.'));
    return afterHostsAct(tournament, act, now);
  }
  checkNotOver(tournament);
  if (entrant === undefined) {
    if (act.act === 'sit-out')
      throw new Refused('not-allowed', phrase('You have not joined this tournament.'));
    const next = entered(tournament, me.publicId, act.person, now);
    return isHost ? withNamesShown(next, [tournament.entrants.length]) : next;
  }
  if (tournament.entrants[entrant]!.attendance === 'removed')
    throw new Refused('not-allowed', phrase('The host has removed you from this tournament.'));
  if (act.act === 'enter') return tournament;
  return withEntrant(tournament, entrant, { attendance: act.isOut ? 'out' : 'in', since: now });
}
