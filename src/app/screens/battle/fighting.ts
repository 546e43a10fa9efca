// All that a battle needs and its setup does not. It is kept out of the first load.
export { currentBattle, newBattle } from '../../play/newBattle.js';
export { ComputerBattle } from './ComputerBattle.js';
