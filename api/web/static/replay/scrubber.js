import { useKeys } from '../lib/hooks.js';
import { changed, html } from '../lib/html.js';
import { Menu } from '../ui/fields.js';
import { useLayoutEffect, useState } from '../vendor/hooks.js';

/** Moments of one append share a time, and would otherwise flash past. */
const SAME_APPEND_MS = 1200;
/** A ruling may come days later. */
const LONGEST_WAIT_MS = 30_000;

const ICONS = {
  back: 'M16 4v16L5 12z',
  forward: 'M8 4v16l11-8z',
  markBack: 'M4 4h3v16H4zM20 4v16L8 12z',
  markForward: 'M17 4h3v16h-3zM4 4v16l12-8z',
};

/** @param {number} ms */
const stopwatch = (ms) => `${Math.floor(ms / 60_000)}:${(Math.floor((ms % 60_000) / 100) / 10).toFixed(1).padStart(4, '0')}`;

/** @param {{moments: import('./moments.js').Moment[], index: number, onSeek: (index: number) => void, caption: string}} props */
export function Scrubber({ moments, index, onSeek, caption }) {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState('1');
  // With the focus, the slider reads out each moment itself.
  const [onSlider, setOnSlider] = useState(false);
  const last = moments.length - 1;

  useLayoutEffect(() => {
    if (!playing) return;
    if (index >= last) return setPlaying(false);
    const gap = moments[index + 1].time - moments[index].time;
    const timer = setTimeout(() => onSeek(index + 1), Math.min(gap || SAME_APPEND_MS, LONGEST_WAIT_MS) / Number(speed));
    return () => clearTimeout(timer);
  }, [playing, index, speed, moments]);

  /** @param {number} target */
  function seek(target) {
    setPlaying(false);
    onSeek(Math.max(0, Math.min(last, target)));
  }
  function toggle() {
    if (!playing && index === last) onSeek(0);
    setPlaying(!playing);
  }
  const markBack = () => seek(moments.findLastIndex(({ mark }, i) => mark && i < index));
  const markForward = () => seek(moments.findIndex(({ mark }, i) => (mark && i > index) || i === last));
  useKeys({
    arrowleft: (key) => (key.shiftKey ? markBack() : seek(index - 1)),
    arrowright: (key) => (key.shiftKey ? markForward() : seek(index + 1)),
    p: toggle,
  });

  /** @type {(icon: keyof ICONS, label: string, keys: string, press: () => void) => Children} */
  const step = (icon, label, keys, press) => html`<button type="button" class="icon" data-step=${icon} aria-label=${label} title=${label} aria-keyshortcuts=${keys} onClick=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;

  const markNames = moments[0].game.triplett ? { claim: 'Call', win: 'Win', penalty: 'Penalty' } : { claim: 'Bet', win: 'Win', penalty: 'Hand lost' };
  return html`<div class="scrubber">
    <div class="marks" aria-hidden="true">
      ${moments.map(({ mark }, i) => mark && html`<i class="mark ${mark}" style=${{ left: `${(100 * i) / (last || 1)}%` }} onClick=${() => seek(i)} />`)}
    </div>
    <input type="range" min="0" max=${last} value=${index} aria-label="Moment" aria-valuetext="${index + 1} of ${last + 1}. ${caption}"
      onInput=${changed((value) => seek(Number(value)))} onFocus=${() => setOnSlider(true)} onBlur=${() => setOnSlider(false)} />
    <p class="unseen" aria-live=${onSlider ? 'off' : 'polite'} aria-atomic="true">${caption}</p>
    <div class="spread hint">
      <ul class="key" aria-hidden="true">
        ${Object.entries(markNames).map(([kind, name]) => moments.some(({ mark }) => mark === kind) && html`<li><i class="mark ${kind}" />${name}</li>`)}
      </ul>
      <span class="result">${stopwatch(moments[index].time - moments[0].time)} · ${index + 1}/${last + 1}</span>
    </div>
    <div class="transport">
      ${step('markBack', 'Previous mark', 'Shift+ArrowLeft', markBack)}
      ${step('back', 'Step back', 'ArrowLeft', () => seek(index - 1))}
      <button type="button" class="primary" data-play aria-keyshortcuts="P" onClick=${toggle}>${playing ? 'Pause' : 'Play'}</button>
      ${step('forward', 'Step forward', 'ArrowRight', () => seek(index + 1))}
      ${step('markForward', 'Next mark', 'Shift+ArrowRight', markForward)}
      <${Menu} label="Speed" name="speed" value=${speed} onChange=${setSpeed} choices=${[['0.25', '¼ ×'], ['1', 'Real'], ['4', '4 ×']]} />
    </div>
  </div>`;
}
