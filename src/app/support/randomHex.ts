/** This many random bytes, in hexadecimal. `randomUUID` is missing on a home network, which is not a secure context. */
export function randomHex(bytes: number): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}
