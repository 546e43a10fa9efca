const FRESH_MS = 1000;
const PATIENCE_MS = 2000;

/** Makes a check that answers promptly, and runs `probe` at most once a second. It logs each change of health. */
export function healthCheck(probe: () => Promise<unknown>, log: (line: string) => void): () => Promise<void> {
  let latest: Promise<void> | undefined;
  let wasHealthy = true;

  async function check(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error('the database does not answer')), PATIENCE_MS);
    });
    try {
      await Promise.race([probe(), tooLate]);
      if (!wasHealthy) log('healthy again');
      wasHealthy = true;
    } catch (error) {
      if (wasHealthy) log(`unhealthy: ${String(error).replace(/\s+/g, ' ')}`);
      wasHealthy = false;
      throw error;
    } finally {
      clearTimeout(timer);
      setTimeout(() => (latest = undefined), FRESH_MS).unref();
    }
  }

  return () => (latest ??= check());
}
