// Copies the browser libraries from node_modules into static/vendor, which is
// committed so that building the server needs no Node.js. With --check it only
// confirms that the copies match the locked versions.
import { readFileSync, writeFileSync } from 'node:fs';

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** @param {string} path */
const browserModule = (path) =>
  read(`node_modules/${path}`)
    // Bare names need an import map, which is an inline script.
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/^\/\/# sourceMappingURL=.*$/m, '');

/** @param {string} name */
function licence(name) {
  const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
  return `${name} ${version}\n\n${read(`node_modules/${name}/LICENSE`).trim()}\n`;
}

const files = {
  'preact.js': browserModule('preact/dist/preact.module.js'),
  'hooks.js': browserModule('preact/hooks/dist/hooks.module.js'),
  'htm.js': browserModule('htm/dist/htm.module.js'),
  'uqr.js': browserModule('uqr/dist/index.mjs'),
  'preact.d.ts': "export * from 'preact';\n",
  'hooks.d.ts': "export * from 'preact/hooks';\n",
  'htm.d.ts': "export { default } from 'htm';\n",
  'uqr.d.ts': "export * from 'uqr';\n",
  'LICENSES.txt': ['preact', 'htm', 'uqr'].map(licence).join(`\n${'-'.repeat(72)}\n\n`),
};

for (const [name, text] of Object.entries(files)) {
  const path = `static/vendor/${name}`;
  if (!process.argv.includes('--check')) {
    writeFileSync(new URL(path, import.meta.url), text);
  } else if (read(path) !== text) {
    console.error(`${path} differs from its package; run "npm run vendor".`);
    process.exitCode = 1;
  }
}
