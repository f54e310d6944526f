// The four characters differ in outline as well as colour: a figure of eight, a ball, a tall
// crescent and an egg on a stick. Each stands in a 60 × 80 box, feet on its bottom edge.
import { html } from '../lib/html.js';

const INK = '#2b1d16';

/** @type {(x: number, y: number, mouth?: string) => Children} */
const face = (x, y, mouth = INK) => html`
  <g transform="translate(${x} ${y})">
    <circle cx="-6" r="4.6" fill="#fff" stroke-width="1.2" /><circle cx="6" r="4.6" fill="#fff" stroke-width="1.2" />
    <circle cx="-5.2" cy=".5" r="2.2" fill=${INK} stroke="none" /><circle cx="6.8" cy=".5" r="2.2" fill=${INK} stroke="none" />
    <path d="M-5 8q5 5.5 10 0" fill="none" stroke=${mouth} />
  </g>`;

const legs = () => html`<path d="M24 66v12h-5M36 66v12h5" fill="none" stroke-width="3" />`;

const peanut = () => html`
  ${legs()}
  <path d="M17 42 7 31M43 42l10-11" stroke-width="2.6" />
  <path d="M30 4c10 0 16 7 16 16 0 8-6 11-6 16s9 8 9 19c0 10-8 16-19 16s-19-6-19-16c0-11 9-14 9-19s-6-8-6-16c0-9 6-16 16-16z" fill="#efb85c" />
  <path d="M21 49v3M30 45v3M39 49v3M25 59v3M35 59v3M30 53v2" stroke="#a86a1c" />
  ${face(30, 19)}`;

const tomato = () => html`
  ${legs()}
  <circle cx="30" cy="47" r="24" fill="#ee3b2f" />
  <path d="M12 42q1-6 6-9" fill="none" stroke="#ffb4a6" stroke-width="3" />
  <path d="M30 22q0-7 5-10" fill="none" stroke-width="3" />
  <path d="m30 22-13-3 5 6-7 6 11-2 4 7 4-7 11 2-7-6 5-6z" fill="#3f9c3a" stroke-width="1.6" />
  ${face(30, 47)}`;

const gherkin = () => html`
  ${legs()}
  <path d="M16 42 6 48M39 42l11 5" stroke-width="2.6" />
  <path d="M39 2c9 2 10 10 7 18-5 14-7 24-3 37 3 9-2 15-10 15-10 0-15-9-17-23C14 27 23-1 39 2z" fill="#62b837" />
  <g fill="#2c7420" stroke="none">
    <circle cx="23" cy="42" r="2" /><circle cx="33" cy="46" r="2" /><circle cx="25" cy="54" r="2" />
    <circle cx="36" cy="58" r="2" /><circle cx="29" cy="64" r="2" /><circle cx="38" cy="9" r="1.8" />
  </g>
  ${face(32, 22)}`;

const olive = () => html`
  ${legs()}
  <path d="m34 30 9-26" stroke-width="2.6" />
  <path d="m43 4 15 7-19 5z" fill="#35b6e8" stroke-width="1.6" />
  <ellipse cx="29" cy="48" rx="17.5" ry="23.5" fill="#54327f" transform="rotate(14 29 48)" />
  <path d="M20 37q3-6 8-7" fill="none" stroke="#b79be0" stroke-width="3" />
  ${face(29, 47, '#fff')}`;

/** Each letter is the character's mark in a card's code, and its key. */
export const CHARACTERS = [
  { id: 'cacahouete', letter: 'C', name: 'Cacahouète', draw: peanut },
  { id: 'tomate_cerise', letter: 'T', name: 'Tomate-Cerise', draw: tomato },
  { id: 'cornichonchon', letter: 'G', name: 'Cornichonchon', draw: gherkin },
  { id: 'rigolive', letter: 'O', name: "Rig'olive", draw: olive },
];

/** @param {string} key An id or a letter. */
export const character = (key) => CHARACTERS.find(({ id, letter }) => key === id || key === letter);

/** @param {string} key An id or a letter. */
export const characterName = (key) => character(key)?.name ?? key;

/**
 * A character, for use inside a larger drawing.
 * @param {{who: string}} props
 */
export const Figure = ({ who }) =>
  html`<g stroke=${INK} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">${character(who)?.draw()}</g>`;

/** @param {{who: string}} props */
export const Portrait = ({ who }) => html`<svg class="portrait" viewBox="0 0 60 80" aria-hidden="true"><${Figure} who=${who} /></svg>`;
