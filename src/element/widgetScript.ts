import { createElement, Fragment, type ReactElement } from 'react';
import type { CatalogueLoader } from '../languages/usePageLanguage.js';
import { askThrough, runOnPage, type AskOf, type Tasks } from '../ui/tasks.js';
import { serveTasks } from '../ui/worker/serveTasks.js';
import { workerPool } from '../ui/worker/workerPool.js';
import { catalogueBeside } from './catalogueBeside.js';
import { unknownAttributeWarning } from './unknownAttributeWarning.js';
import { OwnScript } from './OwnScript.js';
import { ShadowRenderer } from './ShadowRenderer.js';

/** The build wraps each script in a function of this name. */
declare const wholeScript: () => void;

/** Runs tasks in workers, which are made from this script's own text, so that nothing more is fetched. */
function inWorkers<T extends Tasks>(tasks: T, script: OwnScript): AskOf<T> {
  let url: string | undefined;
  // Remember a refusal, or the page's security policy would report another one for every task.
  let isForbidden = false;

  function spawn(): Worker {
    if (isForbidden) throw new Error('This page allows no workers.');
    url ??= URL.createObjectURL(new Blob([`(${wholeScript})()`], { type: 'text/javascript' }));
    isForbidden = true; // stays so if the next line throws
    const worker = new Worker(script.trusted(url));
    isForbidden = false;
    worker.addEventListener('error', () => (isForbidden = true));
    return worker;
  }

  return askThrough(workerPool({ spawn, isQuiet: () => true, runOnPage: (call) => runOnPage(tasks, call) }));
}

/** A widget as a custom element. */
type Widget<T extends Tasks> = {
  tag: string;
  attributes: readonly string[];
  tasks: T;
  draw(element: HTMLElement, ask: AskOf<T>, loadCatalogue: CatalogueLoader): ReactElement;
};

/** The whole of a widget's script. In a page it defines the element, and in its worker it answers the tasks. */
export function runWidgetScript<T extends Tasks>({ tag, attributes, tasks, draw }: Widget<T>): void {
  if ('importScripts' in globalThis) return serveTasks(tasks);
  // Do not define the element on a server, or again if the snippet was pasted twice.
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const script = new OwnScript(tag);
  const ask = inWorkers(tasks, script);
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
          createElement(
            Fragment,
            null,
            unknownAttributeWarning(this, attributes),
            draw(this, ask, loadCatalogue),
          ),
        );
    };
  }
  customElements.define(tag, WidgetElement);
}
