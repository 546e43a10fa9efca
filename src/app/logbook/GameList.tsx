import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { list } from '../../domain/support/phrase.js';
import { locale, t } from '../../languages/current.js';
import { Button, Row, Stack } from '../../ui/controls.js';
import { COMPACT } from '../controls/media.js';
import { describeRival, opponentOf, rulesTitleOf } from '../games/describeGame.js';
import { timeOf } from '../games/game.js';
import { MODES, routeOf } from '../games/modes.js';
import { sayScore } from '../games/scoreWords.js';
import { dateOfDaily, type GameSummary } from '../games/summary.js';
import { formatDate } from '../support/calendar.js';
import { formatShare } from '../support/numbers.js';

const GAMES_PER_PAGE = 20;

const List = styled.ol`
  list-style: none;

  li {
    display: grid;
    grid-template-columns: 1.3fr 1.5fr 1.5fr 1fr minmax(64px, max-content);
    align-items: center;
    column-gap: 12px;
    border-bottom: 1px solid var(--rule);
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--soft);
    font-size: 14px;
  }

  a {
    padding: 9px 0;
    font-weight: 600;
    text-align: end;
  }

  @media ${COMPACT} {
    li {
      grid-template-columns: 1fr minmax(9.2em, 1fr) minmax(56px, max-content);
      column-gap: 8px;
      padding: 6px 0;
    }

    a {
      grid-area: 1 / 3 / 3;
    }
  }
`;

function outcomeOf({ mode, rules, names, sender, result, givenShots = 0 }: GameSummary): string {
  if (!result) return t('Unfinished // said of a game');
  const { won, drawn, resigned, onTime, onRemoval, shots: count } = result;
  if (MODES[mode].isShared) return t('{name} won', { name: names![won ? 0 : 1] });
  if (MODES[mode].isOneSided) {
    if (!sender?.shots && !won) return t('Out of turns');
    if (!sender?.shots) return sayScore('sunkIn', rules, { count: count - givenShots });
    if (drawn) return sayScore('drewIn', rules, { count });
    return won ? sayScore('wonIn', rules, { count }) : sayScore('lostIn', rules, { count });
  }
  if (onRemoval)
    return won
      ? t('Won: the host removed them // them: the opponent')
      : t('Removed by the host // the player was');
  if (onTime)
    return won ? t('Won on time // the other’s clock ran out') : t('Lost on time // the clock ran out');
  if (won) return resigned ? t('They resigned // the opponent did') : sayScore('wonIn', rules, { count });
  return resigned ? sayScore('resignedAfter', rules, { count }) : sayScore('lostAfter', rules, { count });
}

function Game({
  game,
  when,
  isCounted,
}: {
  game: GameSummary;
  when: string;
  isCounted: boolean;
}): ReactElement {
  const { id, mode, hints, result } = game;
  const outcome = outcomeOf(game);
  const title = t(
    list('commas', [opponentOf(game), mode === 'daily' ? formatDate(dateOfDaily(game)) : rulesTitleOf(game)]),
  );
  const rival = describeRival(game);
  const [action, href] = result
    ? [t('Review // noun: the analysis of a game'), `/review/${id}`]
    : [t('Resume // verb'), routeOf(game)];
  return (
    <li>
      <b>{outcome}</b>
      <span>
        {rival ? t('{game}. {rival} // a game’s title, then a sentence', { game: title, rival }) : title}
      </span>
      <small>
        {t(
          list('commas', [
            result?.accuracy !== undefined && t('{share} skill', { share: formatShare(result.accuracy) }),
            hints > 0 && t('with hints'),
            game.scored === false && t('played late'),
            !isCounted && t('not counted, as another try ended first // said of a game'),
          ]),
        )}
      </small>
      <small>{when}</small>
      <Link href={href} aria-label={t('{action}: {outcome}, {when}', { action, outcome, when })}>
        {action}
      </Link>
    </li>
  );
}

/** The games, latest first, a page at a time. */
export function GameList({
  games,
  countedIds,
}: {
  games: GameSummary[];
  countedIds: ReadonlySet<string>;
}): ReactElement {
  const [shown, setShown] = useState(GAMES_PER_PAGE);
  const times = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Stack $gap={8}>
      <h2>{t('{count, plural, one {# game} other {# games}}', { count: games.length })}</h2>
      <List aria-label={t('Games')}>
        {games.slice(0, shown).map((game) => (
          <Game
            key={game.id}
            game={game}
            when={times.format(timeOf(game))}
            isCounted={countedIds.has(game.id)}
          />
        ))}
      </List>
      {games.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown * 2)}>{t('Show more')}</Button>
        </Row>
      )}
    </Stack>
  );
}
