// embed/puzzle.js, which defines <battleships-puzzle>.
import { createElement } from 'react';
import { PUZZLE_TASKS } from '../ui/puzzle/puzzleTasks.js';
import { PuzzleWidget, type BattleshipsPuzzleProps } from '../widgets/puzzle/BattleshipsPuzzle.js';
import { attribute, isAttributeOn } from './attributes.js';
import { emit } from './emit.js';
import { runWidgetScript } from './widgetScript.js';

/** The text in a node. A blog's editor may have turned its line breaks into tags. */
function textIn(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textIn).join('');
  return ['BR', 'P', 'DIV'].includes(node.nodeName) ? `\n${text}` : text;
}

runWidgetScript({
  tag: 'battleships-puzzle',
  attributes: ['size', 'grade', 'daily', 'storage-key'],
  tasks: PUZZLE_TASKS,
  draw(element, ask, loadCatalogue) {
    const size = attribute(element, 'size');
    return createElement(PuzzleWidget, {
      puzzle: textIn(element).trim() || undefined,
      daily: isAttributeOn(element, 'daily'),
      // Text that is not a number is passed on unchanged, so that the widget's error can quote it.
      size: (size && /^\d+$/.test(size) ? Number(size) : size) as number | undefined,
      grade: attribute(element, 'grade') as BattleshipsPuzzleProps['grade'],
      storageKey: attribute(element, 'storage-key'),
      onSolve: (result) => emit(element, 'solve', result),
      ask,
      loadCatalogue,
    });
  },
});
