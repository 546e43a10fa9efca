import { defineRules, type RulesInput } from '../../domain/rules/rules.js';
import { nameOfRules } from '../../domain/rules/ruleSets.js';
import { phrase } from '../../domain/support/phrase.js';
import type { Placement, Rules } from '../../domain/types.js';
import { badInput, icuError } from '../../languages/errors.js';
import { JobThread } from '../JobThread.js';
import type { LayoutResult, LayoutRequest } from './thread.js';
import { LAYOUT_PROGRAM } from './threadProgram.js';

const MAX_SHIP_NAME = 63;

const thread = new JobThread<LayoutRequest, LayoutResult>(LAYOUT_PROGRAM);

async function place(job: LayoutRequest, asker: string): Promise<readonly Placement[]> {
  const answer = await thread.ask(job, asker);
  if ('code' in answer) throw icuError(answer.code, answer.problem);
  return answer.ships;
}

/** The rules that a browser sent. Those whose fleet cannot be placed are refused. */
export async function checkedRules(given: RulesInput, asker: string): Promise<Rules> {
  const rules = defineRules(given);
  // Every hit may repeat its ship's name.
  if (rules.fleet.some(({ name }) => name.length > MAX_SHIP_NAME))
    badInput(
      phrase("A ship's name may have {max, plural, one {# character} other {# characters}} at most.", {
        max: MAX_SHIP_NAME,
      }),
    );
  if (!nameOfRules(rules)) await place({ rules, isRandom: false }, asker);
  return rules;
}

/** A random layout under rules that were accepted. */
export function anyLayout(rules: Rules, asker: string): Promise<readonly Placement[]> {
  return place({ rules, isRandom: true }, asker);
}
