import { DisputeText } from '../audit/disputes.js';
import { Evidence } from '../audit/evidence.js';
import { OperatorSignIn } from '../audit/operator-sign-in.js';
import { RulingForm } from '../audit/ruling-form.js';
import { getGame, listGameDisputes } from '../client/api.js';
import { ApiError } from '../client/http.js';
import { useSession } from '../client/session.js';
import { useLoad, useSpareFocus, useTitle } from '../lib/hooks.js';
import { html } from '../lib/html.js';
import { to } from '../lib/routes.js';
import { PendingScreen, Problem } from '../ui/feedback.js';
import { useRulesetName } from '../ui/rulesets.js';
import { useState } from '../vendor/hooks.js';

/** The admin token stays in its tab, so an operator who opens a dispute in another lands here. */
const Private = () => html`<div class="narrow stack">
  <h1>This dispute is private</h1>
  <p>It opens in the browsers of its table’s referee and players, and for the operator. If that is you, check the link, or
    look for it at <a href=${to.desk}>the referee’s desk</a>.</p>
  <${OperatorSignIn} />
</div>`;

/**
 * One dispute on the referee's desk.
 * @param {{id: string, disputeId: string}} props
 */
export function Case({ id, disputeId }) {
  useTitle('Dispute');
  const { player, adminToken } = useSession();
  const loaded = useLoad(async () => {
    const [game, { items }] = await Promise.all([getGame(id, adminToken), listGameDisputes(id, adminToken)]);
    const dispute = items.find((candidate) => candidate.id === disputeId);
    if (!dispute) throw new Error('this game has no such dispute. Pick one from the referee’s desk');
    return { game, dispute };
  }, [adminToken]);
  const name = useRulesetName(loaded.value?.game.ruleset ?? '');
  const [sent, setSent] = useState(/** @type {{refusal?: Error} | undefined} */ (undefined));
  // The form goes away with the focus in it.
  const ruling = useSpareFocus([loaded.value]);
  /** @param {Error} [refusal] */
  function showRuling(refusal) {
    setSent({ refusal });
    loaded.reload();
  }
  if (!adminToken && loaded.error instanceof ApiError && loaded.error.code === 'game_not_found') return html`<${Private} />`;
  if (!loaded.value) return html`<${PendingScreen} ...${loaded} />`;

  const { game, dispute } = loaded.value;
  const mayRule = adminToken ? dispute.ruling?.by !== 'operator' : !dispute.ruling && !!player && player.id === game.referee_id;
  return html`
    <div class="title"><h1>Dispute in ${name}</h1><span class="tag">Table ${game.code}</span></div>
    <div class="with-aside case">
      <section class="panel stack">
        <h2>The evidence</h2>
        <${Evidence} game=${game} seq=${dispute.seq} token=${adminToken} />
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>The complaint</h2>
          <div ref=${sent && ruling} tabindex="-1" aria-live="polite"><${DisputeText} dispute=${dispute} game=${game} /></div>
          <${Problem} error=${sent?.refusal} />
          ${mayRule && html`<${RulingForm} dispute=${dispute} game=${game} token=${adminToken} onRuled=${showRuling} />`}
        </section>
        <div class="buttons on-felt">
          <a class="button" href=${to.replay(id, { at: dispute.seq, as: adminToken && 'operator' })}>See it in the replay</a>
          <a class="button" href=${to.desk}>All disputes</a>
        </div>
      </div>
    </div>`;
}
