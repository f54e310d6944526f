// What every Podium app needs, whatever the game: retries, the server's clock and the stream.
// It uses HttpURLConnection because Android has no java.net.http. Every call blocks.

import java.io.BufferedReader
import java.io.IOException
import java.net.HttpURLConnection
import java.net.URI
import java.time.Instant
import java.util.UUID
import kotlin.concurrent.thread
import kotlin.random.Random

private const val REQUEST_TIMEOUT_MS = 10_000
private const val MOST_TRIES = 10

/** The server said no and changed nothing. Sending the same again would not help. */
class Refusal(val status: Int, val code: String, detail: String) : Exception("$status $code: $detail")

/** A 429 or a 5xx. */
private class Busy(status: Int, val retryAfterMs: Long) : IOException("status $status")

fun monotonicMs() = System.nanoTime() / 1_000_000

class Client(private val url: String, private val silenceMs: Int) {
    @Volatile var token: String? = null
    @Volatile private var clockOffset = 0L

    /** How long until a time of the server's. The device's own clock may be minutes out. */
    fun msUntil(serverTime: String) = Instant.parse(serverTime).toEpochMilli() - (monotonicMs() + clockOffset) + 1

    fun get(path: String) = retry(path, null, emptyMap())

    /** Takes effect once, however often it has to be sent: every try has the same key and body. */
    fun post(path: String, body: Json = Json.of()) =
        retry(path, body.toString(), mapOf("Idempotency-Key" to UUID.randomUUID().toString()))

    /** Hands over each event that follows [after] once and in order, until the game is over. */
    fun follow(gameId: String, after: Int, onEvent: (Json) -> Unit) {
        var seq = after
        var failures = 0
        while (true) {
            try {
                // A dead mobile connection often gives no error, so the read time-out is the watchdog.
                val stream = send("/v1/games/$gameId/stream?view=true", null, mapOf("Last-Event-ID" to "$seq"), silenceMs)
                try {
                    if (stream.responseCode == 204) return
                    for ((name, data) in messages(stream.inputStream.bufferedReader())) {
                        if (name == "probe") answer(gameId, data)
                        if (name != "message") continue
                        val event = Json.parse(data)
                        if (event["seq"].int <= seq) continue
                        if (event["seq"].int > seq + 1) throw IOException("event ${seq + 1} is missing")
                        seq++
                        failures = 0
                        onEvent(event)
                        if (event["game"]["ended_at"].present) return
                    }
                    throw IOException("the stream ended")
                } finally {
                    stream.disconnect()
                }
            } catch (cause: IOException) {
                backOff(failures++, cause)
            }
        }
    }

    /** Neither awaited nor retried: a late answer would measure the delay, and another probe will come. */
    private fun answer(gameId: String, probe: String) = thread(isDaemon = true) {
        runCatching { send("/v1/games/$gameId/probes", probe, emptyMap()).inputStream.close() }
    }

    private fun retry(path: String, body: String?, headers: Map<String, String>): Json {
        var failures = 0
        while (true) {
            try {
                return Json.parse(send(path, body, headers).inputStream.reader().use { it.readText() })
            } catch (cause: IOException) {
                if (failures + 1 == MOST_TRIES) throw cause
                backOff(failures++, cause)
            }
        }
    }

    private fun send(path: String, body: String?, headers: Map<String, String>, timeoutMs: Int = REQUEST_TIMEOUT_MS): HttpURLConnection {
        val http = URI(url + path).toURL().openConnection() as HttpURLConnection
        http.connectTimeout = REQUEST_TIMEOUT_MS
        http.readTimeout = timeoutMs
        headers.forEach(http::setRequestProperty)
        token?.let { http.setRequestProperty("Authorization", "Bearer $it") }
        if (body != null) {
            http.doOutput = true
            http.setRequestProperty("Content-Type", "application/json")
            http.outputStream.use { it.write(body.toByteArray()) }
        }
        val status = http.responseCode
        // The header has aged on its way here, so the estimate runs behind and a reveal is never early.
        http.getHeaderField("Server-Time")?.let { clockOffset = Instant.parse(it).toEpochMilli() - monotonicMs() }
        if (status in 200..299) return http

        val text = http.errorStream?.reader()?.use { it.readText() }.orEmpty()
        if (status == 429 || status >= 500) throw Busy(status, 1000L * http.getHeaderFieldInt("Retry-After", 0))
        // A proxy's error page is no problem document.
        if ("problem+json" !in http.contentType.orEmpty()) throw Refusal(status, "", text)
        val problem = Json.parse(text)
        throw Refusal(status, problem["code"].string, problem["detail"].string)
    }
}

/** The random part keeps phones that were cut off together from coming back together. */
private fun backOff(failures: Int, cause: IOException) {
    val most = minOf(100L shl minOf(failures, 7), 10_000)
    val ms = ((cause as? Busy)?.retryAfterMs ?: 0) + Random.nextLong(most / 2, most)
    System.err.println("trying again in $ms ms: $cause")
    Thread.sleep(ms)
}

/** Splits server-sent events. A message counts only at its blank line, so half of one is never used. */
private fun messages(reader: BufferedReader) = sequence {
    var name = "message"
    val data = mutableListOf<String>()
    for (line in reader.lineSequence()) {
        if (line.startsWith("event:")) name = line.drop(6).trim()
        if (line.startsWith("data:")) data += line.drop(5).trim()
        if (line.isNotEmpty()) continue
        if (data.isNotEmpty()) yield(name to data.joinToString("\n"))
        name = "message"
        data.clear()
    }
}
