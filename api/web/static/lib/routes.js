import { useEffect, useState } from '../vendor/hooks.js';

/** @param {Record<string, string | number | undefined>} values */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== '');
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : '';
}

/** The address of every screen. They are fragments, so the server has one page to serve. */
export const to = {
  home: '#/',
  create: '#/new',
  account: '#/me',
  desk: '#/desk',
  /** @param {string} code */
  join: (code) => `#/join/${encodeURIComponent(code)}`,
  /** @param {string} id */
  game: (id) => `#/games/${id}`,
  /**
   * @param {string} id
   * @param {{at?: number, seat?: number, as?: string}} [moment]
   */
  replay: (id, moment = {}) => `#/games/${id}/replay${query(moment)}`,
  /** @param {Dispute} dispute */
  dispute: (dispute) => `#/desk/${dispute.game_id}/${dispute.id}`,
};

/** @param {string} route */
export const absolute = (route) => new URL(route, location.href).href;

/** @param {string} route */
export function go(route) {
  location.hash = route;
}

/** The current route. Each navigation gives a new visit, even to an address that was seen before. */
export function useRoute() {
  const [route, setRoute] = useState({ hash: location.hash, visit: 0 });
  useEffect(() => {
    const follow = () => setRoute(({ visit }) => ({ hash: location.hash, visit: visit + 1 }));
    if (location.hash !== route.hash) follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const [path, search] = route.hash.replace(/^#\/?/, '').split('?');
  return { path: path.replace(/\/$/, ''), params: new URLSearchParams(search), visit: route.visit };
}
