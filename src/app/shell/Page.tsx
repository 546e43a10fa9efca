import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { t } from '../../languages/current.js';
import { Spoken } from '../../ui/controls.js';
import { COMPACT, COMPACT_WIDE, CRAMPED } from '../controls/media.js';
import { useClub } from '../server/club.js';
import { browserState } from '../storage/browserState.js';
import { useStored } from '../storage/Collection.js';
import { CopyNotice } from './CopyNotice.js';
import { Header, type HeaderProps } from './Header.js';
import { NoticeList } from './NoticeList.js';
import { useQueueNotice } from './queueNotice.js';

const needsCopyNotice = (): boolean =>
  browserState.hasServer.get() === 'yes' &&
  !browserState.isNotCopying.get() &&
  browserState.copyNotice.get() !== 'dismissed';

/** `--foot` is the height of the bar of screens, where there is one. */
const Frame = styled.div`
  --foot: 0px;

  @media ${COMPACT} {
    &:not([data-in-battle='true']) {
      --foot: 46px;
    }
  }

  @media ${COMPACT_WIDE} {
    && {
      --foot: 0px;
    }
  }
`;

const Main = styled.main`
  max-width: 1840px;
  margin: 0 auto;
  padding: 14px 40px 16px;

  @media (max-width: 1099px) {
    padding-inline: 20px;
  }

  @media ${COMPACT} {
    padding: 4px 10px calc(8px + var(--foot));
  }

  @media ${CRAMPED} {
    padding-bottom: calc(4px + var(--foot));
  }

  @media print {
    padding: 0;
  }
`;

/** The screens that a player passes through between games. */
const BETWEEN_GAMES = ['/', '/logbook'];

type PageProps = HeaderProps & {
  title: string;
  /** Whether the children include the screen's h1. If not, screen readers are given the title. */
  headed?: boolean;
  children?: ReactNode;
};

/** The address that the site was opened at, and whether the player has moved on. Until then no page takes the focus. */
const landing = { hash: location.hash, left: false };

/** What every screen has: a title, the header, and any notices. It takes the focus when the player navigates to it. */
export function Page({ title, headed, children, ...header }: PageProps): ReactElement {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const { call } = useQueueNotice();
  const betweenGames = BETWEEN_GAMES.includes(path) && !header.inBattle;
  const hasCopyNotice = useStored(needsCopyNotice) && path !== '/privacy';
  const tabTitle = [call ? t(call.title) : title, useClub().name, t('Battleships')]
    .filter(Boolean)
    .join(' · ');
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);
  useEffect(() => {
    landing.left ||= location.hash !== landing.hash || !!navigator.userActivation?.hasBeenActive;
    if (landing.left && document.activeElement === document.body)
      main.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <Frame data-in-battle={header.inBattle}>
      <Header {...header} />
      <Main ref={main} tabIndex={-1} aria-label={title}>
        {!headed && <Spoken as="h1">{title}</Spoken>}
        <NoticeList betweenGames={betweenGames} />
        {hasCopyNotice && children && <CopyNotice betweenGames={betweenGames} />}
        {children}
      </Main>
    </Frame>
  );
}
