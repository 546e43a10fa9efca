'use client';

export { Board, type BoardProps } from './Board.js';
export type { EditorNews } from './editor/Arranger.js';
export { FleetEditor, type FleetEditorProps } from './editor/FleetEditor.js';
export type { FleetEditorLabels } from './editor/labels.js';
export { useGameboard, usePlayer } from './hooks.js';
export type { BoardLabels } from './labels.js';
export type { BoardSkin } from './skin.js';
export type { ShipDrag } from './useShipDrag.js';
