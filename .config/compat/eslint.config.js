// Checks the built site for lookbehind and web APIs. es-check covers the rest of the language.
import compat from 'eslint-plugin-compat';

export default [
  compat.configs['flat/recommended'],
  {
    settings: {
      // A minifier moves ordinary code into conditions, so being in one proves no guard.
      ignoreConditionalChecks: true,
      // Nothing is polyfilled: each of these is used only where it exists.
      polyfills: [
        'navigator.connection', // React
        'navigator.setAppBadge',
        'navigator.userActivation',
        'navigator.vibrate',
        'Notification', // only where there is a push manager
        'Navigation', // React
        'trustedTypes', // in a try
        'WebTransport', // Socket.IO
      ],
    },
  },
];
