import { listDisputes } from '../client/api.js';
import { ApiError } from '../client/http.js';
import { updateSession, useSession } from '../client/session.js';
import { useAction, useTicks, useTitle } from '../lib/hooks.js';
import { html, submitted } from '../lib/html.js';
import { to } from '../lib/routes.js';
import { when, words } from '../lib/words.js';
import { Problem } from '../ui/feedback.js';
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

function OperatorSignIn() {
  const { adminToken } = useSession();
  const action = useAction();
  if (adminToken) {
    return html`<section class="panel spread">
      <p>You are the operator, and see the disputes of every game.</p>
      <button type="button" class="small" onClick=${() => updateSession({ adminToken: undefined })}>Forget the token</button>
    </section>`;
  }
  const signIn = submitted((fields) => action.run(async () => {
    const token = String(fields.get('token')).trim();
    await listDisputes('open', 1, undefined, token).catch((error) => {
      throw error instanceof ApiError && error.status === 401 ? new Error('that is not this server’s admin token. Check it and paste it again') : error;
    });
    updateSession({ adminToken: token });
  }));
  return html`<section class="panel stack">
    <h2>Do you run this server?</h2>
    <form class="inline-form" onSubmit=${signIn}>
      <label class="field">Admin token<input name="token" type="password" required pattern="[ -~]+" autocomplete="off" /></label>
      <button aria-busy=${action.busy}>Use it</button>
    </form>
    <${Problem} error=${action.error} />
    <p class="hint">With it you rule on every game, and hear appeals. It is forgotten when this tab closes.</p>
  </section>`;
}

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
