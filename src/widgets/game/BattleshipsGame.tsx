'use client';

import { useEffect, useState, type ReactElement } from 'react';
import type { RulesInput } from '../../domain/rules/rules.js';
import type { RuleSetName, VARIANTS } from '../../domain/rules/ruleSets.js';
import { t } from '../../languages/current.js';
import { loadCatalogue } from '../../languages/loadCatalogue.js';
import { usePageLanguage, type CatalogueLoader } from '../../languages/usePageLanguage.js';
import { onPage, type AskOf } from '../../ui/tasks.js';
import { answerOf } from '../checks.js';
import { Panel, Problem, type WidgetProps } from '../Panel.js';
import { Battle, type GameResult } from './Battle.js';
import { GAME_TASKS } from './gameTasks.js';
import { beginBattle, keepStored, nextGame, openGame } from './openGame.js';
import { Setup } from './Setup.js';

/** What `BattleshipsGame` takes. */
export type BattleshipsGameProps = WidgetProps & {
  /** One of the computer's opponents, such as 'cadet' or 'admiral'. 'lieutenant' unless said. */
  opponent?: string;
  /** A name in `RULES` or `VARIANTS`, or rules of your own. 'classic' unless said. */
  rules?: RuleSetName | keyof typeof VARIANTS | RulesInput;
  /** A battle has just ended. */
  onEnd?: (result: GameResult) => void;
};

type GameWidgetProps = BattleshipsGameProps & {
  ask: AskOf<typeof GAME_TASKS>;
  loadCatalogue: CatalogueLoader;
};

function Games({
  opponent = 'lieutenant',
  rules = 'classic',
  storageKey,
  onEnd,
  ask,
}: GameWidgetProps): ReactElement {
  const [opened] = useState(() => answerOf(() => openGame(opponent, rules, storageKey)));
  const [game, setGame] = useState(opened.value);
  useEffect(() => (game && storageKey ? keepStored(game, storageKey) : undefined), [game, storageKey]);
  if (!game) return <Problem title={t('This game cannot be shown')}>{opened.problem}</Problem>;

  // Take the focus when the pressed button has gone, but never when the widget first appears.
  const takesFocus = game !== opened.value;
  if ('board' in game) {
    const start = async (): Promise<void> =>
      setGame(beginBattle(game, await ask('placeFleet', game.opponent, game.board.ownerView().rules)));
    return <Setup game={game} takesFocus={takesFocus} onStart={start} />;
  }
  return (
    <Battle
      game={game}
      ask={ask}
      takesFocus={takesFocus}
      onEnd={onEnd}
      onAgain={() => setGame(nextGame(game))}
    />
  );
}

/** `BattleshipsGame`, given a way to run its tasks and to load its translations. A server renders it empty. */
export function GameWidget(props: GameWidgetProps): ReactElement {
  const { opponent, rules, storageKey, className, style } = props;
  const isReady = usePageLanguage(props.loadCatalogue);
  return (
    <Panel label={t('Battleships')} className={className} style={style}>
      {isReady && <Games key={JSON.stringify([opponent, rules, storageKey])} {...props} />}
    </Panel>
  );
}

const ON_PAGE = onPage(GAME_TASKS);

/** A whole game against the computer: placing, the battle, the ending, and again. */
export function BattleshipsGame(props: BattleshipsGameProps): ReactElement {
  return <GameWidget {...props} ask={ON_PAGE} loadCatalogue={loadCatalogue} />;
}
