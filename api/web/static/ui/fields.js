import { useSession } from '../client/session.js';
import { changed, html } from '../lib/html.js';
import { words } from '../lib/words.js';
import { useRef, useState } from '../vendor/hooks.js';

export function NameField() {
  const { player } = useSession();
  return html`<label class="field">Your name
    <input name="name" required autocomplete="nickname" dir="auto" pattern=".*\\S.*" defaultValue=${player?.name} />
  </label>`;
}

/** @param {FormData} fields */
export const typedName = (fields) => String(fields.get('name')).trim();

export const LevelField = () => html`<label class="field">Bot level
  <select name="level">
    ${['easy', 'normal', 'hard'].map((level) => html`<option value=${level} defaultSelected=${level === 'easy'}>${words(level)}</option>`)}
  </select>
</label>`;

/**
 * A labelled menu whose value is kept by the caller.
 * @param {{label: string, name: string, value: string, choices: [string, string][], onChange: (value: string) => void}} props
 */
export const Menu = ({ label, name, value, choices, onChange }) => html`<label class="field">${label}
  <select name=${name} value=${value} onChange=${changed(onChange)}>
    ${choices.map(([id, text]) => html`<option key=${id} value=${id}>${text}</option>`)}
  </select>
</label>`;

/** @param {{label: string, link: string}} props */
export function CopyLink({ label, link }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [result, setResult] = useState({ link: '', text: '' });
  async function copy() {
    input.current?.select();
    // navigator.clipboard is missing on plain HTTP.
    const copied = await (navigator.clipboard?.writeText(link).then(() => true, () => false) ?? document.execCommand('copy'));
    setResult({ link, text: copied ? 'Copied' : 'Press Ctrl+C' });
  }
  return html`<div class="inline-form">
    <label class="field">${label}<input ref=${input} name="link" readonly value=${link} /></label>
    <button type="button" aria-live="polite" onClick=${copy}>${result.link === link ? result.text : 'Copy'}</button>
  </div>`;
}
