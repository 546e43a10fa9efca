import { expect } from '@playwright/test';
import type { Browser } from './browsers.js';

/** Asks again and again, until the answer is as expected. */
export const until = (ask: () => unknown, message?: string) => expect.poll(ask, { message, intervals: [50] });

/** Runs in the page. The visible, enabled control with this name, if there is one. */
function control(name: string) {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll('a, button, input, textarea')].find((element) => {
    const label = document.getElementById(element.getAttribute('aria-labelledby')) ?? element.labels?.[0];
    const text = element.ariaLabel ?? (label ?? element).textContent;
    const isReady = element.checkVisibility() && !element.matches(':disabled, [aria-disabled=true]');
    return isReady && text.trim().startsWith(name);
  });
}

/** Runs in the page. The grid whose name begins so. */
function grid(name: string) {
  return [...document.querySelectorAll('[role=grid]')].find((element) => element.ariaLabel.startsWith(name));
}

/** Someone at a browser, who finds things by the start of their accessible names. */
export class Visitor {
  constructor(readonly browser: Browser) {}

  /** A property of a control, or null while there is no such control. */
  read(name: string, property: string) {
    return this.browser.run(`(name, property) => (${control})(name)?.[property] ?? null`, name, property);
  }

  /** Waits for a control, and clicks it with the mouse. */
  async press(name: string) {
    await until(() => this.read(name, 'tagName'), `a control named ${name}`).not.toBeNull();
    await this.browser.click(`${control}`, name);
  }

  async fill(name: string, text: string) {
    await this.press(name);
    await this.browser.type(text);
  }

  /** What the status regions say. */
  status() {
    return this.browser.run(
      `() => [...document.querySelectorAll('[role=status]')].map((status) => status.textContent).join('\\n')`,
    );
  }

  /** The names of a grid's squares, such as "A1, miss". */
  squares(name: string) {
    return this.browser.run(
      `(name) => [...((${grid})(name)?.querySelectorAll('[role=gridcell]') ?? [])].map((cell) => cell.ariaLabel)`,
      name,
    );
  }

  /** Clicks a square with the mouse. */
  pressSquare(name: string, label: string) {
    return this.browser.click(
      `(name, label) => (${grid})(name).querySelector('[aria-label^="' + label + ',"]')`,
      name,
      label,
    );
  }
}
