import { useState, type ReactElement } from 'react';
import { refusalOf, shuffledBoard } from '../../../domain/internal.js';
import { Battle } from '../../features/battle/Battle.js';
import { currentBattle, setCurrentBattle } from '../../services/storage/currentBattle.js';
import type { SavedBattle } from '../../services/storage/games.js';
import { writeLayout } from '../../services/storage/layout.js';
import { Setup } from './Setup.js';

/** The main screen: the battle in progress, or the setup of the next. */
export function BattleScreen(): ReactElement {
  const [current, setCurrent] = useState(currentBattle);

  function setUp(first: SavedBattle['first']): void {
    setCurrentBattle(null, first);
    setCurrent({ first });
  }

  if (!('id' in current))
    return <Setup first={current.first} onStart={setCurrent} onReset={() => setUp('me')} />;

  const next = (first: SavedBattle['first']): void => {
    // The enemy has seen the last layout. Should a crowded fleet find no other, that one stays.
    refusalOf(() => writeLayout('battle', shuffledBoard(current.rules)));
    setUp(first);
  };
  return (
    <Battle
      key={current.id}
      game={current}
      onReset={() => next('me')}
      onRematch={() => next(current.first === 'me' ? 'enemy' : 'me')}
    />
  );
}
