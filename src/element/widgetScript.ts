import { expose, wrap } from 'comlink';
import { createElement, Fragment, type ReactElement } from 'react';
import type { CatalogueLoader } from '../languages/usePageLanguage.js';
import { deferred, onPage, type Deferred, type Tasks } from '../ui/tasks.js';
import { catalogueBeside } from './catalogueBeside.js';
import { noteOfStrays } from './noteOfStrays.js';
import { OwnScript } from './OwnScript.js';
import { ShadowRenderer } from './ShadowRenderer.js';

/** The build wraps each script in a function of this name. */
declare const wholeScript: () => void;

type Run = (name: string, args: never[]) => Promise<unknown>;

/**
 * Runs tasks in a worker, which is made from this script's own text, so that nothing more is fetched.
 * Where a page's policy forbids that, the page does the work.
 */
function inWorker<T extends Tasks>(tasks: T, script: OwnScript): Deferred<T> {
  let thread: { run: Run; failed: Promise<unknown> } | undefined;

  function start(): NonNullable<typeof thread> {
    const text = new Blob([`(${wholeScript})()`], { type: 'text/javascript' });
    const worker = new Worker(script.trusted(URL.createObjectURL(text)));
    return { run: wrap<Run>(worker), failed: new Promise((_, reject) => (worker.onerror = reject)) };
  }

  return deferred(tasks, async (name, args) => {
    try {
      thread ??= start();
      return await Promise.race([thread.failed, thread.run(name, args)]);
    } catch {
      // Run it in the page instead. If the task itself was at fault, it throws the same error here.
      return onPage(tasks)[name]!(...(args as Parameters<T[string]>));
    }
  });
}

/** A widget as a custom element. */
type Widget<T extends Tasks> = {
  tag: string;
  attributes: readonly string[];
  tasks: T;
  draw(element: HTMLElement, tasks: Deferred<T>, loadCatalogue: CatalogueLoader): ReactElement;
};

/** Dispatches an event from an element to its page. */
export function emit(element: HTMLElement, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** An attribute's text. An empty one counts as missing. */
export function attribute(element: HTMLElement, name: string): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

/** The whole of a widget's script. In a page it defines the element, and in its worker it answers the tasks. */
export function runWidgetScript<T extends Tasks>({ tag, attributes, tasks, draw }: Widget<T>): void {
  if ('importScripts' in globalThis) return expose((name: string, args: never[]) => tasks[name]!(...args));
  // Do not define the element on a server, or again if the snippet was pasted twice.
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const script = new OwnScript(tag);
  const offPage = inWorker(tasks, script);
  const loadCatalogue = catalogueBeside(script);

  class WidgetElement extends HTMLElement {
    static readonly observedAttributes = attributes;
    readonly #renderer = new ShadowRenderer(this);

    constructor() {
      super();
      new MutationObserver(this.#draw).observe(this, { childList: true, characterData: true, subtree: true });
    }

    connectedCallback(): void {
      this.#draw();
    }

    attributeChangedCallback(): void {
      this.#draw();
    }

    disconnectedCallback(): void {
      this.#renderer.release();
    }

    readonly #draw = (): void => {
      // Until the page is read, the text inside the element may be incomplete.
      if (document.readyState === 'loading')
        document.addEventListener('readystatechange', this.#draw, { once: true });
      else
        this.#renderer.render(
          createElement(Fragment, null, noteOfStrays(this, attributes), draw(this, offPage, loadCatalogue)),
        );
    };
  }
  customElements.define(tag, WidgetElement);
}
