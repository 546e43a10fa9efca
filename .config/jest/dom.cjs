/* global jest */
require('@testing-library/jest-dom');

// The few browser features that the components touch and jsdom lacks. Their behaviour is tested in e2e/.
globalThis.TextEncoder ??= require('node:util').TextEncoder;
globalThis.TextDecoder ??= require('node:util').TextDecoder;
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
window.scrollTo = () => {};
document.getAnimations = () => [];
Element.prototype.scrollBy = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

// jsdom paints nothing, so nothing waits for a paint. afterPaint.test.tsx and the browser tests do wait.
jest.mock('../../src/app/ui/afterPaint', () => ({
  ...jest.requireActual('../../src/app/ui/afterPaint'),
  paintFirst() {},
}));
