// Kotlin's standard library has no JSON. In an app, use kotlinx.serialization with
// ignoreUnknownKeys = true, or a generated client, in place of this file.

/** A parsed value. A member that is absent reads as a Json that is not [present]. */
class Json(private val value: Any?) {
    val present get() = value != null
    val string get() = value as String
    val int get() = (value as Number).toInt()
    val list get() = (value as List<*>?).orEmpty().map(::Json)

    operator fun get(name: String) = Json((value as Map<*, *>?)?.get(name))

    override fun toString(): String = when (value) {
        is Map<*, *> -> value.entries.joinToString(",", "{", "}") { "${Json(it.key)}:${Json(it.value)}" }
        is List<*> -> value.joinToString(",", "[", "]") { Json(it).toString() }
        is String -> '"' + value.replace(Regex("[\"\\\\\\x00-\\x1f]")) { "\\u%04x".format(it.value[0].code) } + '"'
        else -> value.toString()
    }

    companion object {
        fun of(vararg members: Pair<String, Any?>) = Json(mapOf(*members))

        fun parse(text: String) = Json(Parser(text).value())
    }
}

class JsonException(at: Int) : java.io.IOException("bad JSON at character $at")

private class Parser(private val text: String) {
    private var at = 0

    fun value(): Any? = when {
        take("{") -> items("}") { expect("\""); val name = string(); expect(":"); name to value() }.toMap()
        take("[") -> items("]") { value() }
        take("\"") -> string()
        take("true") -> true
        take("false") -> false
        take("null") -> null
        else -> number()
    }

    private fun <T> items(end: String, item: () -> T): List<T> = buildList {
        while (!take(end)) {
            if (isNotEmpty()) expect(",")
            add(item())
        }
    }

    private fun string(): String = buildString {
        while (true) when (val c = next()) {
            '"' -> break
            '\\' -> append(escaped())
            else -> append(c)
        }
    }

    private fun escaped(): Char = when (val c = next()) {
        'u' -> (String(CharArray(4) { next() }).toIntOrNull(16) ?: throw JsonException(at)).toChar()
        else -> "\"\\/\b\u000c\n\r\t".getOrNull("\"\\/bfnrt".indexOf(c)) ?: throw JsonException(at)
    }

    private fun number(): Number {
        val start = at
        while (at < text.length && text[at] in "+-.0123456789eE") at++
        val digits = text.substring(start, at)
        return digits.toLongOrNull() ?: digits.toDoubleOrNull() ?: throw JsonException(start)
    }

    private fun next(): Char = text.getOrNull(at++) ?: throw JsonException(at)

    private fun expect(token: String) {
        if (!take(token)) throw JsonException(at)
    }

    private fun take(token: String): Boolean {
        while (at < text.length && text[at].isWhitespace()) at++
        return text.startsWith(token, at).also { if (it) at += token.length }
    }
}
