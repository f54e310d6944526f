import { OperatorSignIn } from '../audit/operator-sign-in.js';
import { listDisputes } from '../client/api.js';
import { useSession } from '../client/session.js';
import { useTicks, useTitle } from '../lib/hooks.js';
import { html } from '../lib/html.js';
import { to } from '../lib/routes.js';
import { when, words } from '../lib/words.js';
import { Menu } from '../ui/fields.js';
import { PagedList } from '../ui/paged-list.js';
import { useRulesetName } from '../ui/rulesets.js';
import { useState } from '../vendor/hooks.js';

const PAGE = 20;
const REFRESH_MS = 5000;

/** @param {{dispute: Dispute}} props */
const DisputeRow = ({ dispute }) => html`<a class="row-link" href=${to.dispute(dispute)}>
  <span>
    <b>${useRulesetName(dispute.ruleset)}</b> <span class="hint">${when(dispute.opened_at)}</span>
    <bdi class="one-line">${dispute.reason ?? 'The reason has been erased.'}</bdi>
  </span>
  <span class=${dispute.ruling ? 'tag' : 'tag urgent'}>${words(dispute.ruling?.outcome ?? 'open')}</span>
</a>`;

export function Desk() {
  useTitle('Referee’s desk');
  const { player, adminToken } = useSession();
  const [status, setStatus] = useState('open');
  const refresh = useTicks(REFRESH_MS);
  /** @param {string} [cursor] */
  const load = async (cursor) => (player || adminToken ? listDisputes(status, PAGE, cursor, adminToken) : { items: [] });
  const empty = adminToken
    ? 'Nothing here. Disputes appear as players open them.'
    : html`Nothing here. Disputes come from the tables that you referee: <a href=${to.create}>create one</a> and tick “I referee”.`;

  return html`<div class="narrow stack">
    <h1>Referee’s desk</h1>
    <section class="panel stack docket">
      <header class="spread">
        <h2>Disputes</h2>
        <${Menu} label="Show" name="status" value=${status} onChange=${setStatus} choices=${[['open', 'Open'], ['ruled', 'Ruled on']]} />
      </header>
      <${PagedList} key="${status} ${!!adminToken}" load=${load} refresh=${refresh} empty=${empty}
        row=${(/** @type {Dispute} */ dispute) => html`<${DisputeRow} dispute=${dispute} />`} />
    </section>
    <${OperatorSignIn} />
  </div>`;
}
