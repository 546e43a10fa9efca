/** Full-width, Arabic and Persian digits. Each run starts at a multiple of 16. */
const DIGITS = /[\uff10-\uff19\u0660-\u0669\u06f0-\u06f9]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** The ideographic commas, and the Arabic comma and semicolon. */
const COMMAS = /[\u3001\uff64\u060c\u061b]/g;

/** Numbers or a code from any keyboard, with the digits, letters and separators of ASCII and no direction marks. */
export function inAscii(typed: string): string {
  return typed
    .replace(DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(COMMAS, ',')
    .replace(/\p{Bidi_Control}/gu, '');
}
