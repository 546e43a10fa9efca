import { createElement } from 'react';
import type { Coord, Move, OpponentView, OwnerView } from '../domain/types.js';
import { Board, type BoardProps } from '../react/Board.js';
import { isAttributeOn } from './attributes.js';
import { emit } from './emit.js';
import { ShadowRenderer } from './ShadowRenderer.js';

declare global {
  interface HTMLElementTagNameMap {
    'battleships-board': BattleshipsBoardElement;
  }
  interface HTMLElementEventMap {
    cellselect: CustomEvent<Coord>;
  }
}

/** A server has no `HTMLElement`, and must still be able to import this file. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** `<battleships-board label>`: a `Board` for any page. It fires `cellselect`, whose detail is the square. */
export class BattleshipsBoardElement extends Base {
  static readonly observedAttributes: readonly string[] = ['label', 'disabled'];
  #view: OwnerView | OpponentView | undefined;
  #reach: BoardProps['reach'];
  readonly #renderer = new ShadowRenderer(this);

  /** What to draw. With none, it draws nothing. */
  get view(): OwnerView | OpponentView | undefined {
    return this.#view;
  }

  set view(view: OwnerView | OpponentView | undefined) {
    this.#view = view;
    this.#draw();
  }

  /** A move whose reach is shown, or a function that gives one for a square. With it, any square can be selected. */
  get reach(): Move | ((at: Coord) => Move | undefined) | undefined {
    return this.#reach;
  }

  set reach(reach: Move | ((at: Coord) => Move | undefined) | undefined) {
    this.#reach = reach;
    this.#draw();
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined hides its setter.
    for (const name of ['view', 'reach'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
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
        reach: this.#reach,
        label: this.getAttribute('label') ?? '',
        disabled: isAttributeOn(this, 'disabled'),
        onCellSelect: (at) => emit(this, 'cellselect', at),
      });
    this.#renderer.render(board);
  }
}
