declare module '*?source' {
  const text: string;
  export default text;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}
