import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { rich, t } from '../../languages/current.js';
import { useClub } from '../server/club.js';
import { isStaticHost } from '../server/staticHost.js';
import { Page } from '../shell/Page.js';
import { browserState } from '../storage/browserState.js';
import { useStored } from '../storage/Collection.js';
import { Article } from './Article.js';

function WithoutServer(): ReactElement {
  return (
    <>
      <p>
        {t(
          'This site has no server. Your games stay in this browser: nothing leaves this device unless you share a link or export a file.',
        )}
      </p>
      <p>{t('As with any site, its host may log your network address when you visit.')}</p>
      <h2>{t('How to erase it')}</h2>
      <p>{t('To erase the games in this browser, clear this site’s data in the browser’s settings.')}</p>
    </>
  );
}

function Operator(): ReactElement {
  const { name, contact } = useClub();
  return (
    <>
      <h2>{t('Who runs this site')}</h2>
      {name && (
        <p>
          <b>
            <bdi translate="no">{name}</bdi>
          </b>
        </p>
      )}
      <p>
        {contact ? (
          <bdi translate="no">{contact}</bdi>
        ) : (
          t('They have given no contact. Ask whoever sent you here.')
        )}
      </p>
    </>
  );
}

/** Each sentence is a promise about `src/server/`, so change the two together. */
function WithServer(): ReactElement {
  return (
    <>
      <p>
        {t(
          'Once you play, this site’s server keeps a copy of your games, puzzles, progress, layouts, name and settings, so that you can get them back.',
        )}
      </p>
      <p>
        {t(
          'It also keeps your online games and tournaments, whom you have blocked, and each device’s browser, system and last visit. It knows you by one cookie. There are no adverts or trackers.',
        )}
      </p>
      <h2>{t('For how long')}</h2>
      <ul>
        <li>{t('Your copy: 400 days after your last visit.')}</li>
        <li>{t('An online game: 30 days after it was last played.')}</li>
        <li>{t('A tournament and its games: 90 days after it ends.')}</li>
        <li>{t('Logs and backups: for as long as whoever runs this site keeps them.')}</li>
      </ul>
      <h2>{t('Who sees it')}</h2>
      <ul>
        <li>
          {t(
            'Opponents, spectators and others in your tournament can see those games, and the name that you play under. Your opponents keep them in their own logbooks.',
          )}
        </li>
        <li>
          {t(
            'Whoever runs this site can read all that the server holds. They can list players’ names, erase a player, or ban one from tournaments and from playing strangers.',
          )}
        </li>
        <li>
          {t(
            'The server logs your network address when it refuses a request, and its host may log every visit.',
          )}
        </li>
        <li>
          {t(
            'If you turn notifications on, they go through Google, Mozilla, Apple or Microsoft, who see when one is sent but cannot read it.',
          )}
        </li>
      </ul>
      <h2>{t('How to erase it')}</h2>
      <p>
        {rich(
          'In the <a>Logbook</a>, press Devices and storage, then Delete the copy. The server erases it, and takes your name off your online games and tournaments. Your devices keep their games, and stop copying them.',
          { a: (text) => <Link href="/logbook">{text}</Link> },
        )}
      </p>
      <p>
        {t(
          'That does not change logs, earlier backups or your opponents’ logbooks. Random ids are kept for 400 days, so that restoring a backup does not bring your copy back.',
        )}
      </p>
      <p>
        {t('To erase the games in this browser, clear this site’s data in the browser’s settings.')}{' '}
        {t('Delete the copy first: without the cookie, the server cannot tell which is yours.')}
      </p>
      <Operator />
    </>
  );
}

function hostKind(): 'static' | 'server' | 'unknown' {
  if (isStaticHost()) return 'static';
  return browserState.hasServer.get() ? 'server' : 'unknown';
}

/** What is kept of a player, for how long, who sees it and how to erase it. */
export default function PrivacyScreen(): ReactElement {
  const host = useStored(hostKind);
  return (
    <Page title={t('What is kept')} headed>
      <Article>
        <h1>{t('What is kept')}</h1>
        {host === 'unknown' && <p>{t('Your games are kept in this browser.')}</p>}
        {host === 'static' && <WithoutServer />}
        {host === 'server' && <WithServer />}
      </Article>
    </Page>
  );
}
