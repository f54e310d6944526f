import js from '@eslint/js';
import ts from 'typescript-eslint';

export default [
  { ignores: ['build/', 'src/openapi.d.ts', 'eslint.config.js'] },
  js.configs.recommended,
  ...ts.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } }, rules: { eqeqeq: 'error' } },
];
