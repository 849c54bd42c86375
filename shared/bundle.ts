/** Where a built app keeps its parts, relative to the folder of its `package.json`. */
export const BUNDLE = {
  main: 'main.cjs',
  preload: 'preload.cjs',
  webViewPreload: 'web-view.cjs',
  web: 'web',
  pages: 'window',
  page: 'index.html',
} as const;
