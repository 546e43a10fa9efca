import type { PlayerSnapshot } from 'battleships';
import type { ReactElement } from 'react';
import { sentences, t } from '../../languages/current.js';
import { Alarm, Spoken } from '../../ui/controls.js';
import { ComputerBattle } from '../computer/ComputerBattle.js';
import { LinkButton } from '../controls/controls.js';
import { OneSided } from '../games/battle/OneSided.js';
import { withoutOpening } from '../games/battle/withoutOpening.js';
import { headlineOf, shareText } from '../games/ending/verdict.js';
import { isOneSided, type ComputerGame, type SavedGame } from '../games/game.js';
import { Copy } from '../games/links/Copy.js';
import { readSummary } from '../games/storage/games.js';
import { useStored } from '../storage/Collection.js';
import { useAnswer } from '../worker/useAnswer.js';
import { beginnersGuide } from './guide/beginnersGuide.js';
import type { GameMission } from './mission.js';
import { MissionEnding } from './MissionEnding.js';
import { numberOf } from './missions.js';
import { sayStars } from './StarRow.js';
import { awardForGame, type Award } from './stars.js';
import { creditTries } from './tries.js';

/** What a try's skill earned, or what more would have. */
function adviceOn({ levels }: GameMission, { stars, isPassed }: Award, hints: number): string {
  const [second, third] = levels.map((level) => ({ share: level / 100 }));
  if (stars === 3) return t('That earns every star.');
  if (stars === 2)
    return hints > 0
      ? t('The third star takes {share, number, percent}, with no hint.', third)
      : t('The third star takes {share, number, percent}.', third);
  if (stars === 1) return t('The second star takes {share, number, percent}.', second);
  return isPassed
    ? t('You played well and were unlucky, so you may sail on.')
    : t('With {share, number, percent}, even a loss lets you sail on.', second);
}

type GameEndingProps = { mission: GameMission; game: SavedGame; end: PlayerSnapshot };

function GameEnding({ mission, game, end }: GameEndingProps): ReactElement {
  const { problem } = useAnswer(creditTries);
  const { result, hints } = useStored(() => readSummary(game.id)) ?? game;
  const award = awardForGame(mission, { result, hints });
  const headline = headlineOf(game, end);
  const accuracy = result?.accuracy;
  const lines = [
    t('Battleships, mission {number}: {title}', { number: numberOf(mission), title: mission.title }),
    sentences(...headline),
    sayStars(award.stars, 3),
  ];
  return (
    <MissionEnding
      mission={mission}
      award={award}
      headline={headline}
      isMain={isOneSided(game)}
      more={
        <>
          <LinkButton href={`/review/${game.id}`}>{t('Review // noun: the analysis of a game')}</LinkButton>
          <Copy
            label={t('Share // verb')}
            title={t('Your result')}
            note={t('It gives nothing of the fleet away')}
            text={() => shareText(lines, withoutOpening(end, game).enemy, accuracy)}
          />
        </>
      }
    >
      {/* Room is kept for it, so that the buttons stay put when the review is done. */}
      <p aria-live="polite" style={{ minHeight: '3.9em' }}>
        {accuracy !== undefined &&
          sentences(
            t('Your skill was {share, number, percent}: that is how well you aimed, luck aside.', {
              share: accuracy,
            }),
            !result?.resigned && adviceOn(mission, award, hints),
          )}
        {accuracy !== undefined && <Spoken>&nbsp;{sayStars(award.stars, 3)}</Spoken>}
        {problem && <Alarm>{problem}</Alarm>}
      </p>
    </MissionEnding>
  );
}

/** A try at a battle or a search, on the ordinary screen for it. */
export function MissionGame({ mission, game }: { mission: GameMission; game: SavedGame }): ReactElement {
  const ending = (ended: SavedGame, end: PlayerSnapshot): ReactElement => (
    <GameEnding mission={mission} game={ended} end={end} />
  );
  return isOneSided(game) ? (
    <OneSided
      game={game}
      title={t(mission.title)}
      caption={t('Mission {number}', { number: numberOf(mission) })}
      note={t(mission.news)}
      guide={mission.kind === 'search' && mission.isGuided ? beginnersGuide : undefined}
      ending={ending}
    />
  ) : (
    <ComputerBattle game={game as ComputerGame} setup={`/voyage/${mission.id}`} ending={ending} />
  );
}
