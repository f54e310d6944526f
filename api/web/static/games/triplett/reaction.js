import { useLayoutEffect, useRef } from '../../vendor/hooks.js';

/**
 * Times a touch from the moment that the layout reached the screen.
 * @param {number} position
 * @returns {(touch: Event) => {position: number, reaction_ms: number}}
 */
export function useReaction(position) {
  const layouts = useRef(/** @type {{position: number, placed: number, painted: number}[]} */ ([]));

  useLayoutEffect(() => {
    const now = performance.now();
    const layout = { position, placed: now, painted: now };
    layouts.current = [layout, ...layouts.current.slice(0, 1)];
    const frame = requestAnimationFrame(() => {
      layout.painted = performance.now();
    });
    return () => cancelAnimationFrame(frame);
  }, [position]);

  return ({ timeStamp }) => {
    // A touch may wait in the browser's queue while new cards are drawn. It answers the cards that
    // the player saw, where it is merely late, and not the new ones, where it would be penalised.
    const seen = layouts.current.find(({ placed }) => placed <= timeStamp) ?? layouts.current[0];
    return { position: seen.position, reaction_ms: Math.max(0, Math.round(timeStamp - seen.painted)) };
  };
}
