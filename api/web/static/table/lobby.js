import { QRCode } from '../art/qr-code.js';
import { addBot, leaveGame, startGame } from '../client/api.js';
import { useSession } from '../client/session.js';
import { SeatName } from '../games/seat-name.js';
import { useAction } from '../lib/hooks.js';
import { html, submitted } from '../lib/html.js';
import { absolute, go, to } from '../lib/routes.js';
import { count, duration, words } from '../lib/words.js';
import { Problem } from '../ui/feedback.js';
import { CopyLink, LevelField } from '../ui/fields.js';
import { useRuleset } from '../ui/rulesets.js';
import { useState } from '../vendor/hooks.js';
import { HowToPlay } from './how-to-play.js';

/** @param {[string, unknown]} option */
function houseRule([name, value]) {
  if (name.endsWith('_ms')) return `${words(name.slice(0, -'_ms'.length))}: ${name === 'turn_ms' && !value ? 'no limit' : duration(Number(value))}.`;
  return `${words(name)}: ${typeof value === 'boolean' ? (value ? 'on' : 'off') : words(String(value)).toLowerCase()}.`;
}

/** @param {{code: string}} props */
function Invitation({ code }) {
  const link = absolute(to.join(code));
  return html`<section class="panel stack">
    <h2>Invite friends</h2>
    <div class="invitation">
      <div><p class="hint">Give them this code, or let them scan.</p><p class="code">${code}</p></div>
      <${QRCode} text=${link} label="QR code of the invitation link" />
    </div>
    <${CopyLink} label="Invitation link" link=${link} />
    ${['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
      && html`<p class="hint">This address works only on this computer. For other devices, open Podium by its network address.</p>`}
  </section>`;
}

/** @param {{game: Game, show: (game: Game) => void}} props */
export function Lobby({ game, show }) {
  const { player } = useSession();
  const ruleset = useRuleset(game.ruleset);
  const action = useAction();
  // Whoever arrives to a table of bots wants the rules first; anyone else, the invitation.
  const [againstBots] = useState(game.seats.some(({ bot }) => bot));
  const referee = !!player && player.id === game.referee_id;
  const host = referee || player?.id === game.creator_id;
  const missing = (ruleset?.min_players ?? 0) - game.seats.length;
  const full = game.seats.length >= (ruleset?.max_players ?? Infinity);
  const houseRules = Object.entries(game.options).filter(([name, value]) => value !== ruleset?.defaults[name]);

  const seatBot = submitted((fields) => action.run(async () => show(await addBot(game.id, String(fields.get('level'))))));
  const start = () => missing > 0 || action.run(async () => show(await startGame(game.id)));
  const leave = () => action.run(async () => {
    await leaveGame(game.id);
    go(to.home);
  });

  const invitation = !full && html`<${Invitation} code=${game.code} />`;
  return html`<div class="columns">
    <div class="stack">
      <section class="panel stack">
        <h2>At the table <span class="hint">${game.seats.length} of ${ruleset?.max_players}</span></h2>
        <ul class="rows seats" aria-live="polite">
          ${game.seats.map(({ seat, level }) => html`<li><${SeatName} game=${game} seat=${seat} />${level && html`<span class="tag">${words(level)}</span>`}</li>`)}
        </ul>
        ${houseRules.length > 0 && html`<p class="hint"><b>House rules.</b> ${houseRules.map(houseRule).join(' ')}</p>`}
        ${missing > 0 && html`<p>${count(missing, 'more player')} needed. Invite friends${host && ' or add bots'}.</p>`}
        ${host && html`<button type="button" class="primary large" data-start aria-disabled=${missing > 0} onClick=${start}>Start the game</button>`}
        ${!host && game.you !== undefined && html`<p role="status">You have a seat. The host will start the game.</p>`}
        ${!host && game.you === undefined && (full
          ? html`<p>The table is full. Stay here to watch.</p>`
          : html`<a class="button primary large" href=${to.join(game.code)}>Take a seat</a>`)}
        <${Problem} error=${action.error} />
        ${host && !full && html`<form class="inline-form" onSubmit=${seatBot}><${LevelField} /><button data-add-bot>Add a bot</button></form>`}
        ${(referee || game.you !== undefined) && html`<button type="button" class="link" onClick=${leave}>Leave the table</button>`}
      </section>
      ${!againstBots && invitation}
    </div>
    <div class="stack">
      <${HowToPlay} game=${game} open />
      ${againstBots && invitation}
    </div>
  </div>`;
}
