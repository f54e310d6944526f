import htm from '../vendor/htm.js';
import { h } from '../vendor/preact.js';

/** Builds elements from a template. What is interpolated is always text, never markup. */
export const html = /** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import('preact').VNode} */ (htm.bind(h));

/**
 * Joins the class names whose conditions held.
 * @param {...(string | false | undefined)} names
 */
export const classes = (...names) => names.filter(Boolean).join(' ');

/**
 * Makes a submit handler that is given the form's fields.
 * @param {(fields: FormData) => unknown} handle
 * @returns {(event: SubmitEvent) => void}
 */
export const submitted = (handle) => (event) => {
  event.preventDefault();
  handle(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget), event.submitter));
};

/**
 * Makes a change handler that is given the control's value.
 * @param {(value: string) => unknown} handle
 * @returns {(event: Event) => void}
 */
export const changed = (handle) => (event) => {
  handle(/** @type {HTMLInputElement} */ (event.currentTarget).value);
};
