// Deadlines are in the server's time, and a phone's own clock may be minutes off.

const SAMPLES_KEPT = 12;

/** @type {number[]} */
const samples = [];

/**
 * Learns from a response that has just arrived.
 * @param {Response} response
 */
export function observeServerTime(response) {
  const stamp = Date.parse(response.headers.get('Server-Time') ?? '');
  if (Number.isNaN(stamp)) return;
  samples.push(stamp - Date.now());
  if (samples.length > SAMPLES_KEPT) samples.shift();
}

/**
 * The server's time in milliseconds. A stamp is already old on arrival, so the largest offset is
 * the best, and it errs on the late side: a reveal sent at reveal_at is never too soon.
 */
const serverNow = () => Date.now() + (samples.length ? Math.max(...samples) : 0);

/** @param {string} time */
export const msUntil = (time) => Date.parse(time) - serverNow();
