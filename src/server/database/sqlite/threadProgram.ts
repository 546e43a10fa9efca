/** Where the build puts `thread.ts`. This stands alone because Jest cannot read `import.meta`, and replaces the file. */
export const THREAD_PROGRAM: URL = new URL('./sqlite-thread.mjs', import.meta.url);
