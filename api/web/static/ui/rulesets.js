import { words } from '../lib/words.js';
import { useContext } from '../vendor/hooks.js';
import { createContext } from '../vendor/preact.js';

/** The rule sets that the server offers, loaded once. */
export const Rulesets = createContext(/** @type {Ruleset[]} */ ([]));

export const useRulesets = () => useContext(Rulesets);

/** @param {string} id */
export const useRuleset = (id) => useRulesets().find((ruleset) => ruleset.id === id);

/** @param {string} id */
export const useRulesetName = (id) => useRuleset(id)?.name ?? words(id);
