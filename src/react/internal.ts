// What other folders need from this one, and the package does not promise.
export { COLOURS } from './art/colours.js';
export { Hull } from './art/Hull.js';
export { landingMs } from './art/landing.js';
export { SquareArt } from './art/marks.js';
export { describePlace } from './editor/labels.js';
export { type GridCell } from './grid/Cell.js';
export { type GridShape, geometryOf } from './grid/geometry.js';
export { Grid } from './grid/Grid.js';
export { type Drag, coordOf } from './grid/useGridPointer.js';
export { type Styled } from './Styled.js';
export { squareIn } from './grid/Cell.js';
export { Sheet } from './grid/styles.js';
export { Wording } from './Wording.js';
export { isChord, shortcutKey } from './shortcutKey.js';
