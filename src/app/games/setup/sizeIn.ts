import { numberIn } from '../../../text/numberIn.js';
import { inAscii, wholeNumber } from '../../../text/text.js';

/** A field's number. Words are refused here. An empty field gives 0, and the rules say what it may hold. */
export const sizeIn = (typed: string): number => numberIn(typed) || wholeNumber(inAscii(typed).trim() || '0');
