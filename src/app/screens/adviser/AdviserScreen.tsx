import { formatCoord, untriedSquares, type Coord, type Rules } from 'battleships';
import { useCallback, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatChance } from '../../../ai/internal.js';
import {
  indexOf,
  refusalOf,
  sameCoord,
  viewAfter,
  type Doubt,
  type SpokenAnswer,
} from '../../../domain/internal.js';
import { Fleet } from '../../features/boards/Fleet.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { plural, rulesTitle } from '../../model/words.js';
import { useAdvisedGame } from '../../play/useAdvisedGame.js';
import { useLayout } from '../../play/useLayout.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { BoardWithPanel } from '../../ui/BoardWithPanel.js';
import { Alarm, Button, Field, Note, Row, Stack } from '../../ui/controls.js';
import { Confirm } from '../../ui/Dialog.js';
import { COMPACT } from '../../ui/media.js';
import { Switch } from '../../ui/Switch.js';
import { AdviserBoard } from './AdviserBoard.js';
import { AnswerButtons } from './AnswerButtons.js';
import { Correction } from './Correction.js';
import { describeAnswer, Entries } from './Entries.js';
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
  const game = useAdvisedGame();
  const { rules, answers, view, volley, lettersDown } = game;
  const choice = useLayout('adviser', rules);
  const [picked, pick] = useState<Coord>();
  const [problem, setProblem] = useState<string>();
  const [asked, setAsked] = useState<{ answers: readonly SpokenAnswer[]; doubt: Doubt }>();
  const [dialog, setDialog] = useState<number | 'new'>();
  const isOver = view.afloat.length === 0;

  // A volley is called before any of it is answered, so its advice stands until all of it is.
  const from = rules.volleys ? volley.from : answers.length;
  const question = useCallback(
    (ask: Ask) => {
      const known = viewAfter(rules, view.shots.slice(0, from));
      return ask('hint', known, Math.min(volley.size, untriedSquares(known).length));
    },
    [rules, view, from, volley.size],
  );
  const advice = useAnswer(isOver ? null : question).value;
  const isUntried = (at: Coord): boolean => !answers.some((answer) => sameCoord(at, answer.at));
  const advised = advice?.squares.filter(isUntried) ?? [];
  const chosen = isOver ? undefined : picked && isUntried(picked) ? picked : advised[0];

  const isPastTheLikeliest =
    advice?.squares.length === 1 &&
    advice.odds[indexOf(advice.squares[0]!, rules)]! < Math.max(...advice.odds) - 0.02;

  /** Says why, if the answers are refused. */
  function submit(next: readonly SpokenAnswer[]): string | undefined {
    return refusalOf(() => {
      const doubt = game.answer(next);
      setAsked(doubt && { answers: next, doubt });
      setProblem(undefined);
    })?.message;
  }

  function words(): string {
    if (isOver) return `Sunk in ${plural(answers.length, 'shot')}`;
    if (!chosen) return 'Working out the odds…';
    const chance = advice ? `: ${formatChance(advice.odds[indexOf(chosen, rules)]!, advice.rough)}` : '';
    return `${advised.some((at) => sameCoord(at, chosen)) ? 'Fire at' : 'Your choice,'} ${formatCoord(chosen)}${chance}`;
  }

  function changeRules(next: Rules): void {
    choice.changeRules(next);
    game.begin(next);
  }

  return (
    <Page title="Adviser" inBattle>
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
                {answers.length > 0
                  ? `Shot ${answers.length}: ${describeAnswer(answers.at(-1)!)}.`
                  : 'For a game on paper or plastic. Fire there, or choose any square, and say what happened.'}{' '}
                {advised.length > 1 && <b>Call {advised.map(formatCoord).join(', ')}.</b>}
              </Note>
              <h2>{words()}</h2>
            </div>
            {problem && <Alarm role="alert">{problem}</Alarm>}
            {!isOver && (
              <AnswerButtons
                ships={view.afloat}
                hitsNameShip={rules.hitsNameShip}
                onAnswer={(said) => chosen && setProblem(submit([...answers, { at: chosen, ...said }]))}
              />
            )}
          </Entry>
          {isPastTheLikeliest && (
            <Note>Not the likeliest square, but it also narrows the search for the smallest ship.</Note>
          )}
          <Fleet label="Enemy ships" fleet={rules.fleet} afloat={view.afloat} shots={view.shots} />
          {answers.length === 0 ? (
            <RulesPicker choice={{ ...choice, rules, changeRules }} />
          ) : (
            <Row>
              <Button onClick={() => setProblem(submit(answers.slice(0, -1)))}>Undo</Button>
              <Button onClick={() => (isOver ? game.begin(rules) : setDialog('new'))}>New game</Button>
              <Note>{rulesTitle(rules)} rules</Note>
            </Row>
          )}
          {rules.volleys && rules.shotsPerTurn === 'afloat' && (
            <Field>
              Your own ships afloat
              <select
                value={volley.size}
                onChange={(event) =>
                  game.change({ volley: { from: answers.length, size: Number(event.target.value) } })
                }
              >
                {rules.fleet.map((_, i) => (
                  <option key={i}>{rules.fleet.length - i}</option>
                ))}
              </select>
            </Field>
          )}
          <Switch
            label="Letters down the side"
            checked={lettersDown}
            onChange={(on) => game.change({ lettersDown: on })}
          />
          <Entries answers={answers} onCorrect={setDialog} />
        </Stack>
      </BoardWithPanel>
      {typeof dialog === 'number' && answers[dialog] && (
        <Correction
          rules={rules}
          answer={answers[dialog]}
          onChange={(answer) =>
            submit(answers.flatMap((other, i) => (i === dialog ? (answer ?? []) : other)))
          }
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'new' && (
        <Confirm
          title="Begin a new game?"
          action="New game"
          onConfirm={() => game.begin(rules)}
          onClose={() => setDialog(undefined)}
        >
          The shots that you have entered will be cleared.
        </Confirm>
      )}
      {asked && (
        <WreckQuestion
          doubt={asked.doubt}
          onPlace={(place) => {
            const reason = submit(
              asked.answers.map((answer, i) => (i === asked.doubt.index ? { ...answer, place } : answer)),
            );
            if (reason) setAsked(undefined);
            setProblem(reason);
          }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Page>
  );
}
