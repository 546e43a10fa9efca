import { shotsInTurn, squaresToCall } from '../../domain/rules/turns.js';
import { badInput, checkRange, refusalOf } from '../../domain/support/errors.js';
import { Listeners } from '../../domain/support/Listeners.js';
import { sumOf } from '../../domain/support/sumOf.js';
import type { OpponentView, Placement, Rules } from '../../domain/types.js';
import { viewAfter } from '../../domain/views/views.js';
import { readAnswers, type Doubt, type Reading, type SpokenAnswer } from './answers.js';

/** An advised game as plain JSON. */
export type AdvisedRecord = {
  readonly rules: Rules;
  readonly answers: readonly SpokenAnswer[];
  /** The size of each volley that has an answer. Only the last can lack some. A lone shot is a volley of one. */
  readonly volleys: readonly number[];
  /** The player's own ships afloat, which may set the size of a volley. */
  readonly shipsAfloat: number;
};

/** An advised game as it stands. */
export type AdvisedSnapshot = AdvisedRecord & {
  readonly view: OpponentView;
  /** What to ask an adviser. A volley is called before any of it is answered, so this stands until all of it is. */
  readonly call: { readonly view: OpponentView; readonly squares: number };
  /** A wreck whose place must be given before the last change is made. */
  readonly doubt?: Doubt;
  /** The wrecks that the last change moved, because it proved a guess at their places wrong. */
  readonly movedWrecks: readonly Required<Placement>[];
};

/** How many sets of places are tried for the wrecks that were guessed at. */
const MOST_READINGS = 200;

const replaced = <T>(items: readonly T[], index: number, item: T): T[] =>
  items.map((old, i) => (i === index ? item : old));

/** Answers that can all be true, with as few early guesses changed as may be. If there are none, the first refusal is thrown. */
function withTrueGuesses(rules: Rules, given: readonly SpokenAnswer[]): readonly SpokenAnswer[] {
  const refusal = refusalOf(() => readAnswers(rules, given));
  if (!refusal) return given;
  let readings = 0;
  function search(answers: readonly SpokenAnswer[]): readonly SpokenAnswer[] | undefined {
    let doubt: Doubt | undefined;
    if (++readings > MOST_READINGS || refusalOf(() => ({ doubt } = readAnswers(rules, answers))))
      return undefined;
    const guess = doubt && given[doubt.index]!.place;
    if (!doubt || !guess) return answers;
    for (const { at, direction } of [guess, ...doubt.places]) {
      const found = search(
        replaced(answers, doubt.index, { ...answers[doubt.index]!, place: { at, direction } }),
      );
      if (found) return found;
    }
  }
  const found = search(given.map(({ place, ...answer }) => answer));
  if (!found) throw refusal;
  return found;
}

/** A game on paper or plastic, as far as the player has told of it. A change that is impossible is refused. */
export class AdvisedGame {
  readonly #listeners = new Listeners();
  #snapshot!: AdvisedSnapshot;
  /** The change that waits for the place of a wreck. */
  #inDoubt?: AdvisedRecord;

  constructor(rules: Rules) {
    this.begin(rules);
  }

  /** Clears the answers, for a new game. */
  begin(rules: Rules): void {
    this.load({ rules, answers: [], volleys: [], shipsAfloat: rules.fleet.length });
  }

  /** Replaces this game with one that `save` gave. */
  load(record: AdvisedRecord): void {
    if (record.rules.weapons) badInput('The adviser takes no rules with weapons.');
    this.#show(record, readAnswers(record.rules, record.answers), []);
  }

  save(): AdvisedRecord {
    const { rules, answers, volleys, shipsAfloat } = this.#snapshot;
    return { rules, answers, volleys, shipsAfloat };
  }

  /** Adds what was said of the next shot. */
  answer(answer: SpokenAnswer): void {
    const { answers, volleys, call } = this.#snapshot;
    const beginsVolley = sumOf(volleys) === answers.length;
    this.#change({
      answers: [...answers, answer],
      volleys: beginsVolley ? [...volleys, call.squares] : volleys,
    });
  }

  /** Replaces an earlier answer. */
  correct(index: number, answer: SpokenAnswer): void {
    this.#change({ answers: replaced(this.#snapshot.answers, index, answer) });
  }

  /** Takes an answer back. The last volley is then open again, and an earlier one is a shot shorter. */
  remove(index: number): void {
    const answers = this.#snapshot.answers.filter((_, i) => i !== index);
    const sizes = [...this.#snapshot.volleys];
    const volley = sizes.findIndex((_, i) => index < sumOf(sizes.slice(0, i + 1)));
    if (volley < sizes.length - 1) sizes[volley]!--;
    else if (sumOf(sizes.slice(0, -1)) === answers.length) sizes.pop();
    this.#change({ answers, volleys: sizes.filter((size) => size > 0) });
  }

  undo(): void {
    if (this.#snapshot.answers.length > 0) this.remove(this.#snapshot.answers.length - 1);
  }

  /** Sets the size of the volleys to come, and of one that is being answered. */
  setShipsAfloat(shipsAfloat: number): void {
    const { rules, answers, volleys, call } = this.#snapshot;
    checkRange('invalid-input', 'The ships afloat', shipsAfloat, 1, rules.fleet.length);
    const answered = answers.length - call.view.shots.length;
    const size = Math.max(answered, shotsInTurn(call.view, shipsAfloat));
    this.#change({ shipsAfloat, volleys: answered > 0 ? [...volleys.slice(0, -1), size] : volleys });
  }

  /** Settles the doubt, and makes the change that waited for it. With no place, drops that change. */
  placeWreck(place?: SpokenAnswer['place']): void {
    const [change, { doubt }] = [this.#inDoubt, this.#snapshot];
    if (!change || !doubt) return;
    this.#ask();
    if (!place) return;
    const placed = { ...change.answers[doubt.index]!, place: { at: place.at, direction: place.direction } };
    this.#change({ ...change, answers: replaced(change.answers, doubt.index, placed) });
  }

  /** The same object until something changes. */
  readonly getSnapshot = (): AdvisedSnapshot => this.#snapshot;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  #change(change: Partial<AdvisedRecord>): void {
    const asked = { ...this.save(), ...change };
    const record = { ...asked, answers: withTrueGuesses(asked.rules, asked.answers) };
    const reading = readAnswers(record.rules, record.answers);
    if (reading.doubt) return this.#ask(record, reading.doubt);
    const isMoved = (i: number): boolean =>
      JSON.stringify(record.answers[i]!.place) !== JSON.stringify(asked.answers[i]!.place);
    this.#show(
      record,
      reading,
      reading.view.shots.flatMap(({ ship }, i) => (ship && isMoved(i) ? ship : [])),
    );
  }

  #ask(change?: AdvisedRecord, doubt?: Doubt): void {
    this.#inDoubt = change;
    this.#snapshot = { ...this.#snapshot, doubt };
    this.#listeners.notify();
  }

  #show(record: AdvisedRecord, { view }: Reading, movedWrecks: AdvisedSnapshot['movedWrecks']): void {
    const { rules, answers, volleys, shipsAfloat } = record;
    const call =
      sumOf(volleys) > answers.length
        ? {
            view: viewAfter(rules, view.shots.slice(0, sumOf(volleys.slice(0, -1)))),
            squares: volleys.at(-1)!,
          }
        : { view, squares: squaresToCall(rules, shotsInTurn(view, shipsAfloat)) };
    // Keep the same object while the position is unchanged, so that its advice is not worked out again.
    const before = this.#snapshot?.call;
    const isSameCall = JSON.stringify(before) === JSON.stringify(call);
    this.#snapshot = {
      rules,
      answers,
      volleys,
      shipsAfloat,
      view,
      call: isSameCall ? before : call,
      movedWrecks,
    };
    this.#listeners.notify();
  }
}
