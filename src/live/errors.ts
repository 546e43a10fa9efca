import { BattleshipsError } from '../domain/support/errors.js';
import type { Refusal } from './replies.js';

/** A refusal as the error that a program is given. */
export function errorFor({ code, message, reason, values }: Refusal): BattleshipsError {
  return new BattleshipsError(code, reason ? { reason, values } : message, message);
}

/** The error for whatever was under way when its client or its game was closed. */
export const closed = (): BattleshipsError =>
  new BattleshipsError('closed', 'This connection has been closed.');
