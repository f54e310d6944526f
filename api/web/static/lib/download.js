/**
 * Saves a value as a JSON file. A plain link would not do: it cannot carry the token.
 * @param {string} name
 * @param {unknown} value
 */
export function downloadJSON(name, value) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
