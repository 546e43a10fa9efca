require('@testing-library/jest-dom');

// The few browser features that the components touch and jsdom lacks. Their behaviour is tested in e2e/.
globalThis.TextEncoder ??= require('node:util').TextEncoder;
globalThis.TextDecoder ??= require('node:util').TextDecoder;
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
window.scrollTo = () => {};
for (const method of ['animate', 'scrollBy', 'scrollIntoView', 'setPointerCapture'])
  Element.prototype[method] = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
