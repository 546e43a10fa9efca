/** The date at some time, on this device's calendar, as "2027-03-09". */
export function dateAt(time: number): string {
  const then = new Date(time);
  return new Date(Date.UTC(then.getFullYear(), then.getMonth(), then.getDate())).toISOString().slice(0, 10);
}

/** The date on this device's calendar. */
export function today(): string {
  return dateAt(Date.now());
}
