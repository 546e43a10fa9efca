/** Rows as lines of text, with the first column to the left and the rest to the right. */
export function formatTable(rows: readonly (readonly string[])[], gap: number = 3): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const padded = (text: string, i: number): string =>
    i === 0 ? text.padEnd(widths[i]!) : text.padStart(widths[i]!);
  return rows.map((row) => row.map(padded).join(' '.repeat(gap)).trimEnd()).join('\n');
}
