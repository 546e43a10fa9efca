import { formatCoord, type Coord, type Rules } from 'battleships';
import { useCallback, useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { indexOf, sameCoord } from '../../domain/grid/coords.js';
import { refusalOf } from '../../domain/support/errors.js';
import { list } from '../../domain/support/phrase.js';
import { messageOf, sentences, shipName, t } from '../../languages/current.js';
import { describePlace } from '../../react/editor/labels.js';
import { Fleet } from '../../ui/battle/Fleet.js';
import { Alarm, Button, Note, Row, Stack } from '../../ui/controls.js';
import { rulesTitle } from '../../ui/titles.js';
import { BoardWithPanel } from '../controls/BoardWithPanel.js';
import { Field } from '../controls/controls.js';
import { Confirm } from '../controls/Dialog.js';
import { COMPACT } from '../controls/media.js';
import { Switch } from '../controls/Switch.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import { useLayout } from '../games/setup/useLayout.js';
import { Page } from '../shell/Page.js';
import { useStored } from '../storage/Collection.js';
import { formatChance } from '../support/numbers.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { storedAdvice } from './storedAdvice.js';
import { AdviserBoard } from './AdviserBoard.js';
import { AnswerButtons } from './AnswerButtons.js';
import { Correction } from './Correction.js';
import { describeAnswer, Entries } from './Entries.js';
import { openAdviser } from './openAdviser.js';
import { WreckQuestion } from './WreckQuestion.js';

const Entry = styled(Stack)`
  gap: 6px;

  h2 {
    font-size: clamp(20px, 3vw, 30px);
  }

  @media ${COMPACT} {
    min-height: 150px;
    justify-content: end;
  }
`;

/** The Admiral's advice for a game on paper or plastic. */
export default function AdviserScreen(): ReactElement {
  const [{ game, start }] = useState(openAdviser);
  useEffect(start, [start]);
  const snapshot = useSyncExternalStore(game.subscribe, game.getSnapshot);
  const { rules, answers, view, call, shipsAfloat, doubt, movedWrecks } = snapshot;
  const lettersDown = !!useStored(storedAdvice.latest)?.lettersDown;
  const choice = useLayout('adviser', rules);
  const [picked, pick] = useState<Coord>();
  const [problem, setProblem] = useState<Error | null>(null);
  const [dialog, setDialog] = useState<number | 'new'>();
  const isOver = view.afloat.length === 0;

  const question = useCallback((ask: Ask) => ask('hint', call.view, call.squares), [call]);
  const advice = useAnswer(isOver ? null : question).value;
  const isUntried = (at: Coord): boolean => !answers.some((answer) => sameCoord(at, answer.at));
  const advised = advice?.squares.filter(isUntried) ?? [];
  const chosen = isOver ? undefined : picked && isUntried(picked) ? picked : advised[0];

  const isPastTheLikeliest =
    advice?.squares.length === 1 &&
    advice.odds[indexOf(advice.squares[0]!, rules)]! < Math.max(...advice.odds) - 0.02;

  function tell(change: () => void): void {
    setProblem(refusalOf(change));
  }

  function words(): string {
    if (isOver) return t('Sunk in {count, plural, one {# shot} other {# shots}}', { count: answers.length });
    if (!chosen) return t('Working out the odds…');
    const square = formatCoord(chosen);
    if (!advice) return t('Your choice, {square}', { square });
    const chance = formatChance(advice.odds[indexOf(chosen, rules)]!, advice.rough);
    return advised.some((at) => sameCoord(at, chosen))
      ? t('Fire at {square}: {chance}', { square, chance })
      : t('Your choice, {square}: {chance}', { square, chance });
  }

  function begin(next: Rules = rules): void {
    choice.changeRules(next);
    pick(undefined);
    tell(() => game.begin(next));
  }

  return (
    <Page title={t('Adviser')} inBattle>
      <BoardWithPanel $spare={110}>
        <AdviserBoard
          view={view}
          chances={advice}
          chosen={chosen}
          advised={advised}
          lettersDown={lettersDown}
          onSelect={pick}
        />
        <Stack>
          <Entry>
            <div role="status">
              <Note>
                {sentences(
                  answers.length > 0
                    ? t('Shot {number}: {answer}.', {
                        number: answers.length,
                        answer: describeAnswer(answers.at(-1)!),
                      })
                    : t(
                        'For a game on paper or plastic. Fire there, or choose any square, and say what happened.',
                      ),
                  ...movedWrecks.map((ship) =>
                    t('So the {ship} lay on {place}. // place: such as “A1 to A3”', {
                      ship: shipName(ship),
                      place: describePlace(ship),
                    }),
                  ),
                )}{' '}
                {advised.length > 1 && (
                  <b>
                    {t('Call {squares}. // say them to the opponent', {
                      squares: list('commas', advised.map(formatCoord)),
                    })}
                  </b>
                )}
              </Note>
              <h2>{words()}</h2>
            </div>
            {problem && <Alarm role="alert">{messageOf(problem)}</Alarm>}
            {!isOver && (
              <AnswerButtons
                ships={view.afloat}
                hitsNameShip={rules.hitsNameShip}
                about={chosen && formatCoord(chosen)}
                position={snapshot}
                onAnswer={(said) => chosen && tell(() => game.answer({ at: chosen, ...said }))}
              />
            )}
          </Entry>
          {isPastTheLikeliest && (
            <Note>
              {t('Not the likeliest square, but it also narrows the search for the smallest ship.')}
            </Note>
          )}
          <Fleet label={t('Enemy ships')} fleet={rules.fleet} afloat={view.afloat} shots={view.shots} />
          {answers.length === 0 ? (
            <RulesPicker choice={{ ...choice, rules, changeRules: begin, lacksWeapons: true }} />
          ) : (
            <Row>
              <Button onClick={() => tell(() => game.undo())}>{t('Undo')}</Button>
              <Button onClick={() => (isOver ? begin() : setDialog('new'))}>{t('New game')}</Button>
              <Note>{t('{rules} rules // as in: Classic rules', { rules: rulesTitle(rules) })}</Note>
            </Row>
          )}
          {rules.volleys && rules.shotsPerTurn === 'afloat' && (
            <Field>
              {t('Your own ships afloat')}
              <select
                value={shipsAfloat}
                onChange={(event) => game.setShipsAfloat(Number(event.target.value))}
              >
                {rules.fleet.map((_, i) => (
                  <option key={i}>{rules.fleet.length - i}</option>
                ))}
              </select>
            </Field>
          )}
          <Switch
            label={t('Letters down the side')}
            checked={lettersDown}
            onChange={(on) => storedAdvice.note({ ...game.save(), lettersDown: on })}
          />
          <Entries answers={answers} onCorrect={setDialog} />
        </Stack>
      </BoardWithPanel>
      {typeof dialog === 'number' && answers[dialog] && (
        <Correction
          rules={rules}
          answer={answers[dialog]}
          onChange={(answer) =>
            refusalOf(() => (answer ? game.correct(dialog, answer) : game.remove(dialog)))
          }
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'new' && (
        <Confirm
          title={t('Begin a new game?')}
          action={t('New game')}
          onConfirm={() => begin()}
          onClose={() => setDialog(undefined)}
        >
          {t('The shots that you have entered will be cleared.')}
        </Confirm>
      )}
      {doubt && (
        <WreckQuestion
          doubt={doubt}
          onPlace={(place) => tell(() => game.placeWreck(place))}
          onClose={() => game.placeWreck()}
        />
      )}
    </Page>
  );
}
