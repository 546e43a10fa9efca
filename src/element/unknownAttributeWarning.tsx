import type { ReactNode } from 'react';
import { quoted } from '../domain/support/errors.js';
import { Panel, Problem } from '../widgets/Panel.js';

/** HTML's own attributes that have no property of the same name, or none in some browsers. */
const GLOBAL = /^(class|is|role|exportparts|popover|auto.*|item.*|writingsuggestions)$/;

/** Frameworks add names with dashes and the like, so only a plain word is reported as a mistake. */
function isUnknown(name: string, element: HTMLElement): boolean {
  if (!/^[a-z]+$/.test(name) || GLOBAL.test(name)) return false;
  for (const property in element) if (property.toLowerCase() === name) return false;
  return true;
}

/** Names an attribute that means nothing, such as a misspelt one. The widget is still shown below. */
export function unknownAttributeWarning(element: HTMLElement, known: readonly string[]): ReactNode {
  const unknown = element
    .getAttributeNames()
    .find((name) => !known.includes(name) && isUnknown(name, element));
  return (
    unknown && (
      <Panel label="A slip in the snippet">
        <Problem title="An attribute was ignored">
          This widget has no attribute {quoted(unknown)}. It takes {known.join(', ')}.
        </Problem>
      </Panel>
    )
  );
}
