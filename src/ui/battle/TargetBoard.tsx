import { indexOf, sameCoord } from '../../domain/grid/coords.js';
import { sameMove } from '../../domain/rules/weapons.js';
import type { Coord, Move, OpponentView, OwnerView } from '../../domain/types.js';
import { provenWater } from '../../domain/views/targetState.js';
import type { Square } from '../../domain/views/views.js';
import { t } from '../../languages/current.js';
import { Board } from '../../react/Board.js';
import { isChord, shortcutKey } from '../../react/shortcutKey.js';
import { BoardFrame } from '../BoardFrame.js';
import { Spoken } from '../controls.js';
import { IN_FLIGHT, PROVEN_WATER, RETICLE } from './overlays.js';
import type { Aim } from './useAim.js';
import { describeReach, WEAPON_NAMES } from './weaponWords.js';
import { useMemo, useState, type KeyboardEvent, type ReactElement, type ReactNode, type Ref } from 'react';
import { styled } from 'styled-components';

/** The sights under the pointer, as a background. An SVG image would stall its first use on a slow machine. */
const SIGHTS = ['8% 8%', '92% 8%', '8% 92%', '92% 92%', '50% 50%']
  .flatMap((place) => [`${place} / 26% 2px`, `${place} / 2px 26%`])
  .map((bar) => `linear-gradient(color-mix(in srgb, var(--ink) 75%, transparent) 0 0) ${bar} no-repeat`)
  .join();

const Frame = styled(BoardFrame)`
  @media (hover: hover) {
    &&:not([data-weapon]) [data-selectable]:hover {
      background: ${SIGHTS}, color-mix(in srgb, var(--ink) 8%, transparent);
      forced-color-adjust: none;
    }
  }
`;

/** What `TargetBoard` takes. */
export type TargetBoardProps = {
  frame: Ref<HTMLDivElement>;
  view: OpponentView;
  revealed: OwnerView | null;
  aim: Aim;
  /** Draws the odds of a hint, and adds them to the squares' names. */
  odds?: { dot(square: Square): ReactNode; name(square: Square, name: string): string };
  inFlight?: readonly Move[];
  label?: string;
  /** A sentence on why no square can be chosen for now, if that is so. */
  barred?: string;
  /** Whatever else goes in the board's frame. */
  children?: ReactNode;
};

/** The grid that the player fires at. */
export function TargetBoard({
  frame,
  view,
  revealed,
  aim,
  odds,
  inFlight = [],
  label = t('Enemy waters'),
  barred,
  children,
}: TargetBoardProps): ReactElement {
  const inPlay = !revealed;
  const water = useMemo(
    () => new Set(inPlay ? provenWater(view).map((at) => indexOf(at, view.rules)) : []),
    [view, inPlay],
  );
  const isWater = ({ at, result }: Square): boolean => !result && water.has(indexOf(at, view.rules));

  // A weapon's reach follows the mouse and the focus, until a tap or a hint aims it afresh.
  const [pointed, setPointed] = useState<{ at?: Coord; aimed?: Coord; hasLeft?: boolean }>({});
  const point = (at: Coord | null): void =>
    setPointed((last) => (at ? { at, aimed: aim.squares[0] } : { ...last, hasLeft: true }));
  const { arms } = aim;
  const isArmed = inPlay && !barred && !!arms.weapon;
  const lastPointedMove =
    isArmed && pointed.at && pointed.aimed === aim.squares[0] ? arms.moveAt(pointed.at) : undefined;
  const pointedMove = pointed.hasLeft ? undefined : lastPointedMove;
  const pointsElsewhere = !!pointedMove && !sameMove(pointedMove, aim.move);
  const reach = isArmed ? (pointedMove ?? aim.move ?? arms.moveAt) : inFlight.find(({ weapon }) => weapon);

  /** It speaks of the last square pointed at, so a weapon that is chosen or turned from off the board is heard too. */
  function describeChoice(): string | undefined {
    if (lastPointedMove && !sameMove(lastPointedMove, aim.move)) return describeReach(lastPointedMove, view);
    const isIdle = inPlay && aim.squares.length === 0 && inFlight.length === 0;
    return isIdle && arms.isPutAway ? t(WEAPON_NAMES.shot) : undefined;
  }

  const hasSights = inPlay && (!isArmed || pointsElsewhere);
  const isAimedAt = ({ at }: Square): boolean =>
    hasSights && aim.squares.some((aimed) => sameCoord(at, aimed));
  function renderCell(square: Square): ReactNode {
    if (inFlight.some((at) => sameCoord(at, square.at))) return IN_FLIGHT;
    const mark = isWater(square) ? PROVEN_WATER : odds?.dot(square);
    return isAimedAt(square) ? (
      <>
        {mark}
        {RETICLE}
      </>
    ) : (
      mark
    );
  }

  function nameOf(square: Square, standard: string): string {
    const name =
      isWater(square) && square.sonar !== 'empty'
        ? t('{square}, no room for a ship // square: its name and state', { square: standard })
        : (odds?.name(square, standard) ?? standard);
    return aim.isVolley && isAimedAt(square)
      ? t('{square}, aimed at // square: its name and state', { square: name })
      : name;
  }

  const [refusal, setRefusal] = useState({ words: '', count: 0 });
  // The board ignores a square that cannot be chosen. Heard on the way down, before a shot can spend the square.
  function onKeyDown(event: KeyboardEvent): void {
    if (shortcutKey(event) === 'f' && !isChord(event)) {
      event.preventDefault();
      aim.fire();
    }
    const { key, repeat, target } = event;
    const square = target as HTMLElement;
    if (repeat || (key !== 'Enter' && key !== ' ') || !square.hasAttribute('aria-disabled')) return;
    const reason = inPlay ? (barred ?? t('Choose another square.')) : t('The game is over.');
    setRefusal({ words: `${square.getAttribute('aria-label')}. ${reason}`, count: refusal.count + 1 });
  }

  return (
    <Frame
      ref={frame}
      size={view.rules}
      data-focus-home={barred ? undefined : true}
      data-weapon={isArmed ? arms.weapon : undefined}
      onKeyDownCapture={onKeyDown}
      onBlur={() => refusal.words && setRefusal({ ...refusal, words: '' })}
    >
      <Board
        view={revealed ?? view}
        label={label}
        disabled={!!barred || !inPlay}
        onCellSelect={aim.select}
        onCellTap={aim.tap}
        onCellHover={view.rules.weapons && point}
        reach={reach}
        renderCell={renderCell}
        labels={{ cell: nameOf }}
      />
      <Spoken aria-live="polite">
        {/* A new element each time, so that the same words are read out again. */}
        <span key={refusal.count}>{refusal.words}</span>
      </Spoken>
      {view.rules.weapons && <Spoken aria-live="polite">{describeChoice()}</Spoken>}
      {children}
    </Frame>
  );
}
