import type { Rules } from 'battleships';
import type { OpponentId } from '../../ai/roster.js';
import type { Phrase } from '../../domain/support/phrase.js';
import type { Grade } from '../../puzzle/puzzle.js';

type Briefed = {
  /** Stars and games are stored under it, so it never changes. */
  readonly id: string;
  readonly title: Phrase;
  /** Who gives the briefing. In a battle, they are the opponent. */
  readonly speaker: OpponentId;
  readonly briefing: Phrase;
  /** The one thing that it brings in. */
  readonly news: Phrase;
};

type Fought = Briefed & {
  readonly rules: Rules;
  /** The skill, in per cent, that earns the second star and the third. */
  readonly levels: readonly [number, number];
};

/** Beat the speaker. */
export type BattleMission = Fought & {
  readonly kind: 'battle';
  /** The player's fleet is placed for them. */
  readonly isPlaced?: true;
};

/** Sink a hidden fleet within so many turns. */
export type SearchMission = Fought & {
  readonly kind: 'search';
  readonly turns: number;
  /** Shots that were fired before the player came: misses on these squares, then hits in a row on the first ship. */
  readonly opening?: { readonly misses?: string; readonly hits?: number };
  /** The board shows where to fire next, and a picture shows why. That is not a hint, and costs no star. */
  readonly isGuided?: true;
};

/** Solve a square puzzle. */
export type PuzzleMission = Briefed & {
  readonly kind: 'puzzle';
  readonly side: number;
  readonly grade: Grade;
};

/** A mission that is played as a game. */
export type GameMission = BattleMission | SearchMission;

/** One stop of the Voyage. It is only data: the ordinary screens and classes play it. */
export type Mission = GameMission | PuzzleMission;

/** The name of a sea. */
export type SeaId = 'mediterranean' | 'atlantic' | 'pacific';

/** Eight missions, and what the opponent in the last of them says when it is passed. */
export type Sea = {
  readonly id: SeaId;
  readonly title: Phrase;
  readonly missions: readonly Mission[];
  readonly honour: Phrase;
  readonly farewell: Phrase;
};
