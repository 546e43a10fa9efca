/** Where the build puts `thread.ts`. This stands alone because Jest cannot read `import.meta`, and replaces the file. */
export const LAYOUT_PROGRAM: URL = new URL('./layout-thread.mjs', import.meta.url);
