import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Button, Row } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../controls/media.js';
import { useClub } from '../server/club.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { Navigation } from './Navigation.js';

const Menu = lazy(() => import('./Menu.js'));

const Bar = styled.header`
  position: relative;
  z-index: 4;
  border-bottom: 3px double var(--ink);

  & > div {
    display: flex;
    align-items: center;
    gap: 28px;
    max-width: 1840px;
    height: 54px;
    margin: 0 auto;
    padding: 0 40px;

    @media (max-width: 1099px) {
      padding: 0 20px;
    }

    @media ${COMPACT} {
      gap: 0;
      height: 41px;
      padding-inline: 12px 0;
    }
  }

  @media print {
    display: none;
  }
`;

/** The site's name, over any club's. The club's is cut short, so that it never takes room from the rest of the bar. */
const Names = styled.div`
  display: grid;

  small {
    display: flex;
    contain: inline-size;
    color: var(--soft);
    font-size: 12px;
    line-height: 1.3;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (max-width: 899px) and (orientation: portrait) {
    flex-grow: 1;
  }

  @media (min-width: 1200px) {
    small {
      contain: none;
      max-width: 250px;
    }
  }
`;

const Name = styled.span`
  font: 600 24px/1.1 var(--serif);

  @media ${COMPACT} {
    font-size: 19px;
  }

  /* Hide the name in other languages, whose longer links would wrap and cover the board. */
  @media (max-width: 799px) and (min-aspect-ratio: 5/4) {
    &:not(:lang(en)) {
      display: none;
    }
  }

  /* Hide the name in other languages, which need more room to say whose turn it is. */
  @media (max-width: 479px) {
    &[data-beside-turn='true']:not(:lang(en)) {
      display: none;
    }
  }

  @media (max-width: 359px) {
    &[data-beside-turn='true'] {
      display: none;
    }

    /* A club's name then has both lines. */
    &[data-beside-turn='true'] + small bdi {
      max-height: 2.6em;
      overflow-wrap: normal;
      white-space: normal;
    }
  }
`;

const Tools = styled(Row)`
  flex-wrap: nowrap;
  min-width: 0;
  margin-inline-start: auto;
  font-size: 15px;
  white-space: nowrap;
`;

/** Says whose turn it is, which may include a long name. */
const Turn = styled.div`
  overflow: hidden;
  padding-inline-start: 10px;
  text-overflow: ellipsis;
`;

/** Kept outside the header, which is remounted when a screen finishes loading, so that the menu stays open. */
let wasMenuOpen = false;
const rememberMenu = (isOpen: boolean): boolean => (wasMenuOpen = isOpen);
// The router sends `pushState` when it goes to another screen.
for (const type of ['popstate', 'pushState']) addEventListener(type, () => rememberMenu(false));

/** What a screen may add to the header. */
export type HeaderProps = {
  onReset?(): void;
  /** Offered in the menu. */
  onResign?(): void;
  /** Shown on a compact screen, where the board has no heading to carry it. */
  turn?: ReactNode;
  /** Whether a game is being played. If so, a compact header shrinks, and no update is offered. */
  inBattle?: boolean;
};

/** The site's name, its screens and its few tools. On a compact screen they move into the menu. */
export function Header({ onReset, onResign, turn, inBattle }: HeaderProps): ReactElement {
  const compact = useCompact();
  const { muted } = useSettings();
  const club = useClub().name;
  const [menuOpen, setOpenHere] = useState(wasMenuOpen);
  const setMenuOpen = (isOpen: boolean): void => setOpenHere(rememberMenu(isOpen));
  const mute = (
    <Button aria-pressed={muted} onClick={() => changeSettings({ muted: !muted })}>
      {t('Mute')}
    </Button>
  );
  const tools = (
    <>
      {mute}
      {onReset && <Button onClick={() => onReset()}>{t('Reset // verb: start the game again')}</Button>}
    </>
  );
  return (
    <Bar>
      <div>
        <Names>
          <Name data-beside-turn={!!turn}>{t('Battleships')}</Name>
          {club && (
            <small>
              <bdi>{club}</bdi>
            </small>
          )}
        </Names>
        {!(compact && inBattle) && <Navigation />}
        <Tools>
          {compact ? <Turn>{turn}</Turn> : tools}
          <Button $quiet={compact} aria-haspopup="dialog" onClick={() => setMenuOpen(true)}>
            {t('Menu')}
          </Button>
        </Tools>
      </div>
      <Suspense>
        {menuOpen && (
          <Menu
            hasScreens={compact && inBattle}
            mute={compact && mute}
            onReset={compact ? onReset : undefined}
            onResign={onResign}
            onClose={() => setMenuOpen(false)}
          />
        )}
      </Suspense>
    </Bar>
  );
}
