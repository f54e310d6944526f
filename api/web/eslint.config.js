import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['static/vendor/'] },
  js.configs.recommended,
  { files: ['*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['static/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-shadow': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/], TemplateElement[value.raw=/innerHTML/i]',
          message: 'Names and reasons are text. Build elements with html`…`.',
        },
      ],
    },
  },
];
