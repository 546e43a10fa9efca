import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  BattleshipsError,
  defineRules,
  type Placement,
  type Rules,
  type RulesInput,
} from '../../domain/index.js';
import { badInput, nameOfRules, phrase } from '../../domain/internal.js';
import { Turns } from '../Turns.js';
import type { Answer, Job } from './thread.js';
import { LAYOUT_PROGRAM } from './threadProgram.js';

const MAX_SHIP_NAME = 63;
/** The thread ends, and gives its memory back, when it has had no work for so long. */
const IDLE_MS = 5000;

const [askersTurns, threadsTurns] = [new Turns(), new Turns()];
let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

function endThread(): void {
  void thread?.terminate();
  thread = undefined;
}

async function askThread(job: Job): Promise<Answer> {
  clearTimeout(idle);
  thread ??= new Worker(LAYOUT_PROGRAM);
  thread.ref();
  thread.postMessage(job);
  try {
    const [answer] = await once(thread, 'message');
    thread.unref();
    idle = setTimeout(endThread, IDLE_MS).unref();
    return answer;
  } catch (error) {
    endThread();
    throw error;
  }
}

/** An asker has one job at a time in the thread's queue, so one who asks much holds the others up little. */
async function place(job: Job, asker: string): Promise<readonly Placement[]> {
  const answer = await askersTurns.take(asker, () => threadsTurns.take('', () => askThread(job)));
  if ('code' in answer) throw new BattleshipsError(answer.code, answer.problem);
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
