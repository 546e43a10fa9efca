import { createElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { StyleSheetManager } from 'styled-components';
import type { Coord, OpponentView, OwnerView } from '../domain/index.js';
import { Board } from '../react/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'battleships-board': BattleshipsBoardElement;
  }
  interface HTMLElementEventMap {
    cellselect: CustomEvent<Coord>;
  }
}

const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** `<battleships-board label>`: a `Board` for any page. It fires `cellselect`, whose detail is the square. */
export class BattleshipsBoardElement extends Base {
  static readonly observedAttributes: readonly string[] = ['label', 'disabled'];
  #view: OwnerView | OpponentView | undefined;
  #root: Root | undefined;

  /** What to draw. With none, it draws nothing. */
  get view(): OwnerView | OpponentView | undefined {
    return this.#view;
  }

  set view(view: OwnerView | OpponentView | undefined) {
    this.#view = view;
    this.#draw();
  }

  /** @internal */
  connectedCallback(): void {
    // A view that was set before the element was defined hides the setter.
    if (Object.hasOwn(this, 'view')) {
      const { view } = this;
      Reflect.deleteProperty(this, 'view');
      this.#view = view;
    }
    const shadow = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    shadow.innerHTML =
      '<style>:host { display: block } :host([hidden]) { display: none }</style><div></div><div></div>';
    this.#root = createRoot(shadow.lastElementChild!);
    this.#draw();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#root?.unmount();
    this.#root = undefined;
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.#draw();
  }

  #draw(): void {
    const board =
      this.#view &&
      createElement(Board, {
        view: this.#view,
        label: this.getAttribute('label') ?? '',
        // Some frameworks write a false value out.
        disabled: ![null, 'false'].includes(this.getAttribute('disabled')),
        onCellSelect: (detail) =>
          this.dispatchEvent(new CustomEvent('cellselect', { detail, bubbles: true, composed: true })),
      });
    this.#root?.render(
      createElement(StyleSheetManager, { target: this.shadowRoot!.children[1] as HTMLElement }, board),
    );
  }
}
