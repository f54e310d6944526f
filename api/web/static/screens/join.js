import { joinGame, playAs } from '../client/api.js';
import { useAction, useTitle } from '../lib/hooks.js';
import { html, submitted } from '../lib/html.js';
import { to } from '../lib/routes.js';
import { Problem } from '../ui/feedback.js';
import { NameField, typedName } from '../ui/fields.js';

/** @param {{code: string}} props */
export function Join({ code }) {
  useTitle('Join a table');
  const action = useAction();
  const join = submitted((fields) => action.run(async () => {
    await playAs(typedName(fields));
    const game = await joinGame(code);
    // Back should not return to an invitation that has been used.
    location.replace(to.game(game.id));
  }));
  return html`<form class="narrow panel stack" onSubmit=${join}>
    <h1>You are invited</h1>
    <p>Take a seat at the table with this code.</p>
    <p class="code">${code.toUpperCase()}</p>
    <${NameField} />
    <${Problem} error=${action.error} />
    <button class="primary large" aria-busy=${action.busy}>Take a seat</button>
    ${action.error && html`<a href=${to.home}>Back to the games</a>`}
  </form>`;
}
