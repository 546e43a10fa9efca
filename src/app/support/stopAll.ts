/** One function that calls all of these, such as those that end subscriptions. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}
