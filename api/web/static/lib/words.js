const conjunction = new Intl.ListFormat('en-GB');

/** @param {string[]} items */
export const list = (items) => conjunction.format(items);

/**
 * @param {number} n
 * @param {string} one
 * @param {string} [many]
 */
export const count = (n, one, many = `${one}s`) => `${n} ${Math.abs(n) === 1 ? one : many}`;

/**
 * Turns an identifier of the API, such as all_equal_safe, into words.
 * @param {string} id
 */
export const words = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/**
 * A seat's name. Names need not be unique, so namesakes get their place at the table.
 * @param {Pick<Game, 'seats'>} game
 * @param {number} seat
 */
export function nameOf({ seats }, seat) {
  const name = seats[seat]?.name ?? 'Somebody';
  const shared = seats.some((other) => other.seat !== seat && other.name === name);
  if (shared && !seats[seat]?.player_id) return `Bot ${seat + 1}`;
  // The isolates stop a right-to-left name from reordering the sentence around it.
  const isolated = /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
  return shared ? `${isolated} (${seat + 1})` : isolated;
}

/**
 * @param {Pick<Game, 'seats'>} game
 * @param {number[]} seats
 */
export const namesOf = (game, seats) => list(seats.map((seat) => nameOf(game, seat)));
