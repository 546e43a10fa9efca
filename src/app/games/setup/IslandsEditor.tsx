import { Gameboard, type Coord } from 'battleships';
import { Board } from 'battleships/react';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatCoord, isLand, isOnGrid, sameCoord } from '../../../domain/grid/coords.js';
import { defineRules, MAX_SIDE } from '../../../domain/rules/rules.js';
import type { GridSize } from '../../../domain/types.js';
import { sentences, t } from '../../../languages/current.js';
import { useTouchScreen } from '../../../react/touchScreen.js';
import { BoardFrame } from '../../../ui/BoardFrame.js';
import { Button, Note, Row, Stack } from '../../../ui/controls.js';
import { randomIslands } from './randomIslands.js';

const Editor = styled(Stack)`
  --room: min(340px, 70dvh);
`;

/** A `Board` that is given a reach, even one that shows nothing, lets its land be selected. */
const noReach = (): undefined => undefined;

type IslandsEditorProps = {
  /** As it is typed, so it may be no size at all. */
  size: GridSize;
  /** Some may lie off the grid. */
  land: readonly Coord[];
  onChange(land: readonly Coord[]): void;
};

function LandChart({ size: { rows, cols }, land, onChange }: IslandsEditorProps): ReactElement {
  const view = useMemo(() => {
    const islands = land.filter((at) => isOnGrid(at, { rows, cols }));
    return new Gameboard(defineRules({ rows, cols, fleet: [1], islands })).ownerView();
  }, [rows, cols, land]);
  const onGrid = view.rules.islands?.length ?? 0;

  const [toggled, setToggled] = useState<Coord>();
  const describe = (at: Coord): string =>
    `${formatCoord(at)}, ${isLand(at, view.rules) ? t('land // noun: a square of an island') : t('open water // a square with no ship')}`;

  function toggle(at: Coord): void {
    setToggled(at);
    const others = land.filter((square) => !sameCoord(square, at));
    onChange(others.length < land.length ? others : [...land, at]);
  }

  function replace(all: readonly Coord[]): void {
    setToggled(undefined);
    onChange(all);
  }

  const byTouch = useTouchScreen();
  return (
    <Editor $gap={6}>
      <Note>
        {byTouch
          ? t('Tap a square to make it land or water.')
          : t('Click a square, or press Enter on it, to make it land or water.')}
      </Note>
      <BoardFrame size={view.rules}>
        <Board
          view={view}
          label={t('Islands // a rule that is on or off')}
          reach={noReach}
          onCellSelect={toggle}
          labels={{ cell: ({ at }) => describe(at) }}
        />
      </BoardFrame>
      <Row>
        <Button onClick={() => replace(randomIslands(view.rules, Math.random))}>{t('Random islands')}</Button>
        <Button onClick={() => replace([])}>{t('Clear the land')}</Button>
      </Row>
      <Note role="status">
        {sentences(
          toggled && `${describe(toggled)}.`,
          t('Squares of land: {count}.', { count: onGrid }),
          land.length > onGrid &&
            t('Off this grid, and so left out: {count}. // squares of land', { count: land.length - onGrid }),
        )}
      </Note>
    </Editor>
  );
}

/** Places land on a grid, square by square or at random. */
export default function IslandsEditor(props: IslandsEditorProps): ReactElement {
  const isGrid = [props.size.rows, props.size.cols].every((side) => side >= 1 && side <= MAX_SIDE);
  return isGrid ? (
    <LandChart {...props} />
  ) : (
    <Note>{t('To place land, give rows and columns from 1 to {max}.', { max: MAX_SIDE })}</Note>
  );
}
