import { rule } from '../client/api.js';
import { ApiError } from '../client/http.js';
import { familyOf, scoreText } from '../games/families.js';
import { useAction } from '../lib/hooks.js';
import { changed, html, submitted } from '../lib/html.js';
import { nameOf } from '../lib/words.js';
import { Problem } from '../ui/feedback.js';
import { useState } from '../vendor/hooks.js';

const CHOICES = [
  ['upheld', 'Let it stand', 'The result stays as played.'],
  ['overturned', 'Overturn it', 'Correct the scores or the winners.'],
  ['voided', 'Void the game', 'It has no result, and ends now if it is running.'],
];

/**
 * Enter, or Go on a phone, would record for good a ruling that is half filled in.
 * @param {KeyboardEvent} event
 */
function ignoreEnterInFields(event) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** @param {{game: Game}} props */
function Corrections({ game }) {
  const scores = game.standings.map(({ score }) => score);
  return html`<fieldset class="stack">
    <legend>Corrections, in ${familyOf(game)?.unit[1] ?? 'points'} to add or take</legend>
    ${game.seats.map(({ seat }) => html`<div class="correction">
      <label class="field"><span>${nameOf(game, seat)} <span class="hint">has ${scoreText(game, scores[seat] ?? 0)}</span></span>
        <input name="points-${seat}" type="number" step="1" min="-10000" max="10000" placeholder="0" />
      </label>
      ${game.status === 'finished' && html`<label class="check">
        <input type="checkbox" name="winner" value=${seat} aria-label="${nameOf(game, seat)} wins" />Wins
      </label>`}
    </div>`)}
  </fieldset>`;
}

/**
 * @param {{dispute: Dispute, game: Game, token?: string, onRuled: (refusal?: Error) => void}} props
 *   onRuled is given a refusal if somebody else ruled first.
 */
export function RulingForm({ dispute, game, token, onRuled }) {
  const [outcome, setOutcome] = useState('');
  const action = useAction();

  const send = submitted((fields) => action.run(async () => {
    const adjustments = game.seats.map(({ seat }) => ({ seat, points: Number(fields.get(`points-${seat}`)) })).filter(({ points }) => points);
    const winners = fields.getAll('winner').map(Number);
    if (outcome === 'overturned' && !adjustments.length && !winners.length) throw new Error('to overturn it, enter at least one correction');
    try {
      await rule(dispute, { outcome, adjustments, winners, note: String(fields.get('note')).trim() || undefined }, token);
      onRuled();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'already_ruled')) throw error;
      onRuled(error);
    }
  }));

  return html`<form class="stack ruling-form" onSubmit=${send} onKeyDown=${ignoreEnterInFields}>
    <fieldset class="stack">
      <legend>${dispute.ruling ? 'Replace the referee’s ruling' : 'Your ruling'}</legend>
      ${CHOICES.map(([value, label, hint]) => html`<label class="check">
        <input type="radio" name="outcome" required value=${value} onChange=${changed(setOutcome)} />
        <span><b>${label}</b> <span class="hint">${hint}</span></span>
      </label>`)}
    </fieldset>
    ${outcome === 'overturned' && html`<${Corrections} game=${game} />`}
    <label class="field">Note for the players (optional)<textarea name="note" maxlength="2000" rows="2" dir="auto" /></label>
    <${Problem} error=${action.error} />
    <button class="primary" aria-busy=${action.busy}>Record the ruling</button>
    <p class="hint">A ruling is added to the signed log, and cannot be taken back.</p>
  </form>`;
}
