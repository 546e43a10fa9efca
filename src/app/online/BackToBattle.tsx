import type { ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { LinkButton } from '../controls/controls.js';
import { lastBattle } from '../storage/bookmarks.js';
import { useStored } from '../storage/Collection.js';

const hasBattle = (): boolean => !!lastBattle.latest()?.id;

/** Whether a battle against the computer is under way. */
export const useHasBattle = (): boolean => useStored(hasBattle);

/** The way back to the battle against the computer, if one is under way. The first screen resumes it. */
export function BackToBattle(): ReactNode {
  return useHasBattle() && <LinkButton href="/">{t('Back to your saved battle')}</LinkButton>;
}
