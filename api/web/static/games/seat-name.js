import { html } from '../lib/html.js';
import { nameOf } from '../lib/words.js';

/** @param {{game: Game, seat: number, away?: number[]}} props */
export function SeatName({ game, seat, away }) {
  const { bot, player_id: player } = game.seats[seat];
  const note = bot && player ? 'bot plays' : seat === game.you ? 'you' : away?.includes(seat) && 'away';
  const name = nameOf(game, seat, { whole: true });
  return html`<span class="seat-name"><bdi title=${name}>${name}</bdi>${note && html` <small>${note}</small>`}</span>`;
}
