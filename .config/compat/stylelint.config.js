// Checks the CSS in styled-components' templates and in index.html.
export default {
  plugins: ['stylelint-browser-compat'],
  overrides: [
    { files: ['../../**/*.{ts,tsx}'], customSyntax: 'postcss-styled-syntax' },
    { files: ['../../**/*.html'], customSyntax: 'postcss-html' },
  ],
  rules: {
    'plugin/browser-compat': [
      true,
      {
        allow: {
          // A browser without these loses only a nicety.
          features: [
            'at-rules.page',
            'properties.-webkit-tap-highlight-color',
            'properties.accent-color',
            'properties.forced-color-adjust',
            'properties.outline', // Safari 16.2 draws it, with square corners
            'properties.scrollbar-color',
            'properties.scrollbar-width',
          ],
        },
      },
    ],
    // The plugin does not look inside a shorthand. Safari before 26.2 drops this one if it says more than the line.
    'declaration-property-value-allowed-list': {
      'text-decoration': ['none', 'underline', 'overline', 'line-through', 'inherit'],
    },
    // Nor does it know functions, such as light-dark(). Look one up before adding it here.
    'function-allowed-list': [
      [
        'var',
        'calc',
        'min',
        'max',
        'clamp',
        'minmax',
        'repeat',
        'inset',
        'polygon',
        'attr', // only in `content`
        'cubic-bezier',
        'rgb',
        'color-mix',
        '/^(linear|radial)-gradient$/',
        '/^(translate|scale|rotate)[XY]?$/',
        '/^Math\\./',
      ],
    ],
  },
};
