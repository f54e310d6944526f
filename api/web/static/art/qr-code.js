import { html } from '../lib/html.js';
import { encode } from '../vendor/uqr.js';

/** @param {{text: string, label: string}} props */
export function QRCode({ text, label }) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" /><path d=${modules} fill="#000" />
  </svg>`;
}
