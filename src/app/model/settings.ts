import type { AvatarId, OpponentId } from './cast.js';

/** The player's preferences. */
export type Settings = {
  readonly theme: 'system' | 'day' | 'night';
  readonly muted: boolean;
  readonly avatar: AvatarId;
  readonly opponent: OpponentId;
  readonly showThinking: boolean;
  /** The Admiral learns nothing from games that ended before this time. */
  readonly forgottenAt: number;
  /** What a friend calls the player. */
  readonly name: string;
  readonly livePace: null | 30 | 60;
  readonly phrasesMuted: boolean;
  readonly computerPace: 'quick' | 'steady' | 'slow';
  readonly firesOnTap: boolean;
  readonly puzzleZoom: boolean;
};

/** The settings of a first visit. */
export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  muted: false,
  avatar: 'skipper',
  opponent: 'lieutenant',
  showThinking: false,
  forgottenAt: 0,
  name: '',
  livePace: null,
  phrasesMuted: false,
  computerPace: 'steady',
  firesOnTap: false,
  puzzleZoom: false,
};
