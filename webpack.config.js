import CopyPlugin from 'copy-webpack-plugin';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { fileURLToPath } from 'node:url';
import webpack from 'webpack';
import { GenerateSW } from 'workbox-webpack-plugin';
import { onListening, server } from './.config/devLive.js';
import { embedPlugin } from './.config/embedPlugin.js';
import { licencesPlugin } from './.config/licences.js';
import { siteUrl } from './.config/siteUrl.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default (_, { mode }) => ({
  entry: {
    main: './src/app/main.tsx',
    serviceWorker: [
      './src/app/shell/serviceWorker/handover.js',
      './src/app/shell/serviceWorker/lastingCookie.js',
      './src/app/shell/serviceWorker/pushNotifications.js',
      './src/app/shell/serviceWorker/notificationClicks.js',
      './src/app/shell/serviceWorker/resubscribe.js',
    ],
  },
  output: {
    path: here('site'),
    filename: '[name].[contenthash:8].js',
    assetModuleFilename: '[name].[contenthash:8][ext]',
    clean: true,
  },
  devtool: mode === 'development' && 'eval-source-map',
  resolve: {
    extensionAlias: { '.js': ['.ts', '.tsx', '.js'] },
    // The site reaches the package by its public names.
    alias: {
      battleships$: here('src/domain/index.ts'),
      'battleships/ai$': here('src/ai/index.ts'),
      'battleships/puzzle$': here('src/puzzle/index.ts'),
      'battleships/react$': here('src/react/index.ts'),
      'battleships/widgets$': here('src/widgets/index.ts'),
    },
  },
  module: {
    rules: [
      // The Embed page shows its examples' own text.
      { resourceQuery: /source/, type: 'asset/source' },
      {
        test: /\.tsx?$/,
        resourceQuery: { not: /source/ },
        loader: 'ts-loader',
        options: { transpileOnly: true, compilerOptions: { noEmit: false } },
      },
      // This package has static blocks in its classes, which Safari reads only from 16.4.
      {
        test: /intl-messageformat.index\.js$/,
        loader: 'ts-loader',
        options: { transpileOnly: true, compilerOptions: { noEmit: false, allowJs: true, target: 'es2021' } },
      },
      { test: /\.woff2$/, type: 'asset/resource' },
    ],
  },
  plugins: [
    new HtmlWebpackPlugin({
      template: 'public/index.html',
      chunks: ['main'],
      templateParameters: { siteUrl: siteUrl() },
    }),
    new CopyPlugin({
      patterns: [
        'public/icon.svg',
        'public/icon.png',
        'public/manifest.webmanifest',
        'public/preview.png',
        'public/server.json',
        { from: 'public/embed', to: 'embed' },
      ],
    }),
    // This has Chrome compile a script as it arrives, on another thread, and not each function at its first call.
    new webpack.BannerPlugin({
      banner: '//# allFunctionsCalledOnLoad',
      raw: true,
      test: /^(main|battle|\d+)\.\w+\.js$/,
      stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
    }),
    embedPlugin,
    licencesPlugin,
    // With no skipWaiting, an update waits until the last old tab closes or asks for it, so each keeps its chunks.
    mode === 'production' &&
      new GenerateSW({
        clientsClaim: true,
        importScriptsViaChunks: ['serviceWorker'],
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/./],
        // The widgets are for other sites' pages, and no player of this one should have to download them.
        // A language is fetched only when it is chosen, and shell/keptCatalogues.ts keeps it.
        // Only chats fetch the preview.
        exclude: [/\.txt$/, 'server.json', 'preview.png', /^embed\//, /^language-/, /cyrillic/],
        runtimeCaching: [{ urlPattern: /cyrillic/, handler: 'CacheFirst' }],
      }),
  ],
  // Terser does the minifying: webpack 5.114's own minifier drops some calls that have effects.
  optimization: { minimizer: [new MinimizerPlugin({ minimizerOptions: { compress: { passes: 2 } } })] },
  performance: false,
  stats: 'minimal',
  devServer: {
    host: 'localhost',
    port: process.env.PORT ?? 'auto',
    static: false,
    hot: false,
    server,
    onListening,
  },
});
