import { createElement } from 'react';
import type { Coord, OpponentView, OwnerView } from '../domain/types.js';
import { Board } from '../react/Board.js';
import { ShadowRenderer } from './ShadowRenderer.js';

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
  readonly #renderer = new ShadowRenderer(this);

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
    this.#draw();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#renderer.release();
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
        // Some frameworks write a false attribute as the text "false".
        disabled: ![null, 'false'].includes(this.getAttribute('disabled')),
        onCellSelect: (detail) =>
          this.dispatchEvent(new CustomEvent('cellselect', { detail, bubbles: true, composed: true })),
      });
    this.#renderer.render(board);
  }
}
