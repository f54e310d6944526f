// What every Podium app needs, whatever the game: retries, the server's clock and the stream.

import type { components } from './openapi.js';

export type Schemas = components['schemas'];
export type GameEvent = Schemas['Event'];

const REQUEST_TIMEOUT_MS = 10_000;
const MOST_TRIES = 10;

/** The server said no and changed nothing. Sending the same again would not help. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
  ) {
    super(`${status} ${code}: ${detail}`);
  }
}

/** A 429 or a 5xx. */
class Busy extends Error {
  constructor(
    status: number,
    readonly retryAfterMs: number,
  ) {
    super(`status ${status}`);
  }
}

export class Client {
  token?: string;
  private clockOffset = 0;

  constructor(
    private readonly url: string,
    private readonly silenceMs = 45_000,
  ) {}

  /** How long until a time of the server's. The device's own clock may be minutes out. */
  msUntil(serverTime: string): number {
    return Date.parse(serverTime) - (performance.now() + this.clockOffset);
  }

  get<T>(path: string): Promise<T> {
    return this.retry(path, { method: 'GET' });
  }

  /** Takes effect once, however often it has to be sent: every try has the same key and body. */
  post<T>(path: string, body: object = {}): Promise<T> {
    const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': crypto.randomUUID() };
    return this.retry(path, { method: 'POST', headers, body: JSON.stringify(body) });
  }

  /** Yields each event after `seq` once and in order, until the game is over. */
  async *follow(gameId: string, seq: number): AsyncGenerator<GameEvent> {
    for (let failures = 0; ; failures++) {
      const hangUp = new AbortController();
      // A dead mobile connection often gives no error, only silence.
      const watch = () => setTimeout(() => hangUp.abort(new Error('the stream fell silent')), this.silenceMs);
      let watchdog = watch();
      let cause: unknown = new Error('the stream ended');
      try {
        const response = await this.send(`/v1/games/${gameId}/stream?view=true`, {
          headers: { 'Last-Event-ID': String(seq) },
          signal: hangUp.signal,
        });
        if (response.status === 204 || !response.body) return;
        const parse = messageParser();
        for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
          clearTimeout(watchdog);
          watchdog = watch();
          for (const { name, data } of parse(text)) {
            if (name === 'probe') this.answer(gameId, data);
            if (name !== 'message') continue;
            const event = JSON.parse(data) as GameEvent;
            if (event.seq <= seq) continue;
            if (event.seq > seq + 1) throw new Error(`event ${seq + 1} is missing`);
            seq = event.seq;
            failures = 0;
            yield event;
            if (event.game?.ended_at) return;
          }
        }
      } catch (error) {
        if (error instanceof Refusal) throw error;
        cause = error;
      } finally {
        clearTimeout(watchdog);
        hangUp.abort();
      }
      await backOff(failures, cause);
    }
  }

  /** Neither awaited nor retried: a late answer would measure the delay, and another probe will come. */
  private answer(gameId: string, probe: string): void {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: probe };
    this.send(`/v1/games/${gameId}/probes`, request).catch(() => {});
  }

  private async retry<T>(path: string, request: Outgoing): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        return (await (await this.send(path, request)).json()) as T;
      } catch (error) {
        if (error instanceof Refusal || failures + 1 === MOST_TRIES) throw error;
        await backOff(failures, error);
      }
    }
  }

  private async send(path: string, request: Outgoing): Promise<Response> {
    const response = await fetch(this.url + path, {
      ...request,
      headers: { ...request.headers, ...(this.token && { Authorization: `Bearer ${this.token}` }) },
      signal: request.signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    // The header has aged on its way here, so the estimate runs behind and a reveal is never early.
    const serverTime = response.headers.get('Server-Time');
    if (serverTime) this.clockOffset = Date.parse(serverTime) - performance.now();
    if (response.ok) return response;

    const text = await response.text();
    if (response.status === 429 || response.status >= 500) {
      throw new Busy(response.status, 1000 * (Number(response.headers.get('Retry-After')) || 0));
    }
    // A proxy's error page is no problem document.
    if (!response.headers.get('Content-Type')?.includes('problem+json')) throw new Refusal(response.status, '', text);
    const problem = JSON.parse(text) as Schemas['Problem'];
    throw new Refusal(response.status, problem.code, problem.detail);
  }
}

interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** The random part keeps phones that were cut off together from coming back together. */
function backOff(failures: number, cause: unknown): Promise<void> {
  const least = cause instanceof Busy ? cause.retryAfterMs : 0;
  const ms = least + Math.min(100 * 2 ** failures, 10_000) * (0.5 + Math.random() / 2);
  console.error(`trying again in ${Math.round(ms)} ms: ${String(cause)}`);
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Splits server-sent events. A message counts only at its blank line, so half of one is never used. */
function messageParser() {
  let rest = '';
  let name = 'message';
  let data: string[] = [];
  return function* (text: string) {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('event:')) name = line.slice(6).trim();
      if (line.startsWith('data:')) data.push(line.slice(5).trim());
      if (line !== '') continue;
      if (data.length > 0) yield { name, data: data.join('\n') };
      name = 'message';
      data = [];
    }
  };
}
