/** The cause of any failure, in one line. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error))
    .replace(/^error: /, '')
    .replace(/\s*\n\s*/g, ' ');
}
