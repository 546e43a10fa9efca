import { createElement, type ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { StyleSheetManager } from 'styled-components';

/** Draws in an element's shadow root, which the page's styles do not reach. */
export class ShadowRenderer {
  readonly #host: HTMLElement;
  #root: Root | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Does nothing while the element is out of the page. */
  render(content: ReactNode): void {
    if (!this.#host.isConnected) return;
    const shadow = this.#host.shadowRoot ?? this.#host.attachShadow({ mode: 'open' });
    if (!this.#root) {
      // Made one by one, as a page that requires Trusted Types refuses `innerHTML`.
      const style = document.createElement('style');
      style.textContent = ':host { display: block; min-width: 0 } :host([hidden]) { display: none }';
      shadow.replaceChildren(style, document.createElement('div'), document.createElement('div'));
      this.#root = createRoot(shadow.lastElementChild!);
    }
    // Write the styles as text. Rules that are inserted through the CSSOM are lost when the element is moved in
    // the page.
    const target = shadow.children[1] as HTMLElement;
    this.#root.render(createElement(StyleSheetManager, { target, disableCSSOMInjection: true }, content));
  }

  /** Stops drawing, unless the element was only being moved. */
  release(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#root?.unmount();
      this.#root = undefined;
    });
  }
}
