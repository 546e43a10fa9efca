// What other folders need from this one, and the package does not promise.
export { BoardFrame, centreOn, focusBoard, frameLook, frameMeasures } from './BoardFrame.js';
export {
  Alarm,
  Button,
  buttonLook,
  type ButtonKind,
  Caption,
  Card,
  HeadingRow,
  Note,
  offScreen,
  Row,
  Spoken,
  Stack,
} from './controls.js';
export { Announcer } from './game/Announcer.js';
export { GameWidget } from './game/BattleshipsGame.js';
export { Fleet } from './game/Fleet.js';
export { GAME_TASKS } from './game/gameTasks.js';
export { RETICLE } from './game/overlays.js';
export { TargetBoard, type TargetBoardProps } from './game/TargetBoard.js';
export { turnWords } from './game/turnWords.js';
export { type Aim, fireWords, useAim } from './game/useAim.js';
export { volleysOf } from './game/volleys.js';
export { Panel, Problem } from './Panel.js';
export { PuzzleWidget } from './puzzle/BattleshipsPuzzle.js';
export { dailyPuzzleOptions } from './puzzle/dailyPuzzleOptions.js';
export { describeAppraisal, GRADE_TITLES } from './puzzle/describeAppraisal.js';
export { HOW_TO_PLAY, Legend } from './puzzle/Legend.js';
export { PieceShape } from './puzzle/PieceShape.js';
export { PuzzleBoard } from './puzzle/PuzzleBoard.js';
export { PuzzleFleet } from './puzzle/PuzzleFleet.js';
export { PuzzleStatus } from './puzzle/PuzzleStatus.js';
export { appraisePuzzle, checkPuzzle, PUZZLE_TASKS, puzzleHint } from './puzzle/puzzleTasks.js';
export { PuzzleTools, undoByKey } from './puzzle/PuzzleTools.js';
export { usePuzzleHelp } from './puzzle/usePuzzleHelp.js';
export { type Deferred, deferred, onPage, type Tasks } from './tasks.js';
export { OPPONENT_TITLES, RULES_TITLES, rulesTitle, type Titles } from './titles.js';
export { dateAt, today } from './today.js';
export { useLatest } from './useLatest.js';
export { type Answer, type Asker, usePromise } from './usePromise.js';
export { describeRules, formatTime } from './words.js';
