// embed/game.js, which defines <battleships-game>.
import { createElement } from 'react';
import { GameWidget, type BattleshipsGameProps } from '../widgets/game/BattleshipsGame.js';
import { GAME_TASKS } from '../widgets/game/gameTasks.js';
import { attribute } from './attributes.js';
import { emit } from './emit.js';
import { runWidgetScript } from './widgetScript.js';

runWidgetScript({
  tag: 'battleships-game',
  attributes: ['opponent', 'rules', 'storage-key'],
  tasks: GAME_TASKS,
  draw: (element, ask, loadCatalogue) =>
    createElement(GameWidget, {
      opponent: attribute(element, 'opponent'),
      rules: attribute(element, 'rules') as BattleshipsGameProps['rules'],
      storageKey: attribute(element, 'storage-key'),
      onEnd: (result) => emit(element, 'gameend', result),
      ask,
      loadCatalogue,
    }),
});
