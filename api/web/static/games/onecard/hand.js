// What Cuckoo and Matador share: one hidden card each, kept or swapped in turn.
import { cardName, PlayingCard } from '../../art/playing-card.js';
import { classes, html } from '../../lib/html.js';
import { nameOf } from '../../lib/words.js';
import { SeatName } from '../seat-name.js';

/**
 * @typedef {object} Place What lies before one seat.
 * @property {number} seat
 * @property {string | undefined} card "" is face down, and undefined is no card.
 * @property {Children} wealth
 * @property {string | false} role
 * @property {string} note
 * @property {boolean} turn
 * @property {boolean} loses
 */

/** @param {Game} game */
export const isCrowded = (game) => game.seats.length > 9;

/** @param {Place & {game: Game, away?: number[]}} props */
function PlaceAtTable({ game, away, seat, card, wealth, role, note, turn, loses }) {
  return html`<li class=${classes('place', turn && 'turn', loses && 'loses', card === undefined && 'out', seat === game.you && 'yours')} data-seat=${seat}>
    <${SeatName} game=${game} seat=${seat} away=${away} />
    <div class="held">
      ${card === undefined ? html`<span class="no-card">Out</span>` : html`<${PlayingCard} key=${card} card=${card} />`}
      ${role && html`<span class="flag">${role}</span>`}
    </div>
    <span class="wealth">${wealth}</span>
    <span class="note">${note || null}</span>
    ${turn && html`<span class="unseen">On turn</span>`}
  </li>`;
}

/**
 * The viewer's card is nearest; the others run from the seat after it.
 * @param {{game: Game, away?: number[], places: Place[], children: Children}} props The children lie in the middle.
 */
export function Hand({ game, away, places, children }) {
  const others = game.you === undefined ? places : [...places.slice(game.you + 1), ...places.slice(0, game.you)];
  /** @param {Place} place */
  const draw = (place) => html`<${PlaceAtTable} key=${place.seat} game=${game} away=${away} ...${place} />`;
  return html`<div class="hand" data-position=${game.position}>
    <ul class=${classes('places', isCrowded(game) && 'crowded')} aria-label="Players">${others.map(draw)}</ul>
    <div class="near">
      <div class="middle">${children}</div>
      ${game.you !== undefined && html`<ul class="places" aria-label="Your place">${draw(places[game.you])}</ul>`}
    </div>
  </div>`;
}

/** @type {Record<string, string>} */
const DEEDS = { kept: 'Kept', swapped: 'Swapped', blocked: 'Blocked', drew: 'Drew', draw_refused: 'Drew a King' };

/** @type {(actions: Schemas['HandAction'][], seat: number) => string} */
export const deedOf = (actions, seat) => DEEDS[actions.findLast((action) => action.seat === seat)?.type ?? ''] ?? '';

/**
 * Reminds a player of the cards that they parted with.
 * @param {{game: Game, given: Schemas['GivenCard'][]}} props
 */
export const Given = ({ game, given }) =>
  given.filter(({ from }) => from === game.you).map(({ to, card }) => html`<p class="given">
    ${to === undefined ? `You discarded the ${cardName(card)}.` : `You gave ${nameOf(game, to)} the ${cardName(card)}.`}
  </p>`);

/** @type {Tellers} */
export const HAND_TELLERS = {
  cards_dealt: ({ hand, dealer, cards }, game) => {
    const yours = game.you !== undefined && cards[game.you];
    return `${nameOf(game, dealer)} dealt hand ${hand}.${yours ? ` You got the ${cardName(yours)}.` : ''}`;
  },
  card_kept: ({ seat }, game) => `${nameOf(game, seat)} kept.`,
  cards_swapped: ({ seat, with: other, gave, got }, game) =>
    `${nameOf(game, seat)} swapped with ${nameOf(game, other)}${gave && got ? `, giving the ${cardName(gave)} for the ${cardName(got)}` : ''}.`,
  player_knocked_out: ({ seat }, game) => `${nameOf(game, seat)} is out.`,
  stock_refilled: () => 'The discards were shuffled into the stock.',
};

/** @type {(cards: string[], game: Game) => string} */
export const tellCards = (cards, game) => cards.flatMap((card, seat) => (card ? `${nameOf(game, seat)}, ${cardName(card)}` : [])).join('; ');
