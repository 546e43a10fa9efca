/** Starts the worker. This stands alone because Jest cannot read `import.meta`, and replaces the file. */
export function spawn(): Worker {
  return new Worker(/* webpackChunkName: "worker" */ new URL('./main.js', import.meta.url));
}
