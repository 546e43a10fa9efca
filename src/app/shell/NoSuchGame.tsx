import { use, useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../languages/current.js';
import { useStored } from '../storage/Collection.js';
import { browserStorage } from '../storage/SafeStorage.js';
import { Reopen } from './CrashBarrier.js';
import { DeadEnd } from './DeadEnd.js';

/** For an address whose game this browser does not have. It looks again as games arrive from the server's copy. */
export function NoSuchGame(): ReactElement {
  const reopen = use(Reopen);
  const [path] = useLocation();
  const isStored = useStored(() => browserStorage.get(`game:${path.split('/').at(-1)}`) !== null);
  const [wasStored] = useState(isStored);
  useEffect(() => void (isStored && !wasStored && reopen()), [isStored, wasStored, reopen]);
  return (
    <DeadEnd title={t('No such game')}>
      {t('This browser’s logbook has no such game. To see one from elsewhere, open its replay link.')}
    </DeadEnd>
  );
}
