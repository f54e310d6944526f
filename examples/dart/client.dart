// What every Podium app needs, whatever the game: retries, the server's clock and the stream.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:math';

typedef Json = Map<String, dynamic>;

const _requestTimeout = Duration(seconds: 10);
const _mostTries = 10;
final _random = Random.secure();
final _uptime = Stopwatch()..start();

int monotonicMs() => _uptime.elapsedMilliseconds;

/// The server said no and changed nothing. Sending the same again would not help.
class Refusal implements Exception {
  Refusal(this.status, this.code, this.detail);
  final int status;
  final String code, detail;

  @override
  String toString() => '$status $code: $detail';
}

/// A 429 or a 5xx.
class _Busy extends HttpException {
  _Busy(int status, this.retryAfterMs) : super('status $status');
  final int retryAfterMs;
}

class Client {
  Client(this._url, this._silence);
  final String _url;
  final Duration _silence;
  final _http = HttpClient();
  int _clockOffset = 0;
  String? token;

  void close() => _http.close(force: true);

  /// How long until a time of the server's. The device's own clock may be minutes out.
  int msUntil(String serverTime) => _epochMs(serverTime) - (monotonicMs() + _clockOffset) + 1;

  Future<Json> get(String path) => _retry(path, null, {});

  /// Takes effect once, however often it has to be sent: every try has the same key and body.
  Future<Json> post(String path, [Json body = const {}]) {
    final key = base64Url.encode(List.generate(18, (_) => _random.nextInt(256)));
    return _retry(path, jsonEncode(body), {'Idempotency-Key': key});
  }

  /// Yields each event after [seq] once and in order, until the game is over.
  Stream<Json> follow(String gameId, int seq) async* {
    for (var failures = 0; ; failures++) {
      try {
        final response = await _send('/v1/games/$gameId/stream?view=true', null, {'Last-Event-ID': '$seq'});
        if (response.statusCode == 204) return;
        var name = 'message';
        final data = <String>[];
        // A dead mobile connection often gives no error, only silence.
        await for (final line in response.timeout(_silence).transform(utf8.decoder).transform(const LineSplitter())) {
          if (line.startsWith('event:')) name = line.substring(6).trim();
          if (line.startsWith('data:')) data.add(line.substring(5).trim());
          // A message counts only at its blank line, so half of one is never used.
          if (line.isNotEmpty) continue;
          final (kind, text) = (name, data.join('\n'));
          name = 'message';
          data.clear();

          if (kind == 'probe') _answer(gameId, text);
          if (kind != 'message' || text.isEmpty) continue;
          final Json event = jsonDecode(text);
          if (event['seq'] <= seq) continue;
          if (event['seq'] > seq + 1) throw HttpException('event ${seq + 1} is missing');
          seq++;
          failures = 0;
          yield event;
          if (event['game']?['ended_at'] != null) return;
        }
        throw const HttpException('the stream ended');
      } on Refusal {
        rethrow;
      } on Exception catch (cause) {
        await _backOff(failures, cause);
      }
    }
  }

  /// Neither awaited nor retried: a late answer would measure the delay, and another probe will come.
  void _answer(String gameId, String probe) =>
      _send('/v1/games/$gameId/probes', probe, {}).then((response) => response.drain<void>()).ignore();

  Future<Json> _retry(String path, String? body, Map<String, String> headers) async {
    for (var failures = 0; ; failures++) {
      try {
        return jsonDecode(await _text(await _send(path, body, headers)));
      } on Exception catch (cause) {
        if (cause is Refusal || failures + 1 == _mostTries) rethrow;
        await _backOff(failures, cause);
      }
    }
  }

  Future<HttpClientResponse> _send(String path, String? body, Map<String, String> headers) async {
    final request = await _http.openUrl(body == null ? 'GET' : 'POST', Uri.parse(_url + path)).timeout(_requestTimeout);
    headers.forEach(request.headers.set);
    if (token != null) request.headers.set('Authorization', 'Bearer $token');
    if (body != null) {
      request.headers.contentType = ContentType.json;
      request.write(body);
    }
    final deadline = Timer(_requestTimeout, request.abort);
    final response = await request.close().whenComplete(deadline.cancel);
    // The header has aged on its way here, so the estimate runs behind and a reveal is never early.
    if (response.headers.value('Server-Time') case final time?) _clockOffset = _epochMs(time) - monotonicMs();
    final status = response.statusCode;
    if (status < 300) return response;

    final text = await _text(response);
    if (status == 429 || status >= 500) {
      throw _Busy(status, 1000 * (int.tryParse(response.headers.value('Retry-After') ?? '') ?? 0));
    }
    // A proxy's error page is no problem document.
    if (response.headers.contentType?.subType != 'problem+json') throw Refusal(status, '', text);
    final Json problem = jsonDecode(text);
    throw Refusal(status, problem['code'], problem['detail']);
  }
}

int _epochMs(String time) => DateTime.parse(time).millisecondsSinceEpoch;

Future<String> _text(HttpClientResponse response) => response.timeout(_requestTimeout).transform(utf8.decoder).join();

/// The random part keeps phones that were cut off together from coming back together.
Future<void> _backOff(int failures, Exception cause) {
  final half = min(100 << min(failures, 7), 10000) ~/ 2;
  final ms = (cause is _Busy ? cause.retryAfterMs : 0) + half + _random.nextInt(half);
  stderr.writeln('trying again in $ms ms: $cause');
  return Future.delayed(Duration(milliseconds: ms));
}
