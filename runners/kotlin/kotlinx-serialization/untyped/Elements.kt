// The untyped adapter: the same calls on a JsonElement.
package runner

import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.booleanOrNull
import kotlinx.serialization.json.doubleOrNull
import serbench.Adapter
import serbench.Bytes
import serbench.Failure
import serbench.Library
import serbench.MessageAdapter

fun makeAdapter(binding: Library.Binding): Adapter {
    if (binding.row != "kotlinx-json") throw Failure.unsupported("${binding.row} has no DOM")
    val timed = JsonAdapter(JsonElement.serializer())
    return object : MessageAdapter<JsonElement> {
        override fun write(message: JsonElement): Bytes = timed.serialize(message)

        override fun read(input: ByteArray): JsonElement = timed.deserialize(input)

        override fun toMessage(value: Any?): JsonElement = toElement(value)

        override fun toDomain(message: JsonElement): Any? = toPlain(message)
    }
}

private fun toElement(value: Any?): JsonElement =
    when (value) {
        null -> {
            JsonNull
        }

        is Boolean -> {
            JsonPrimitive(value)
        }

        is Number -> {
            JsonPrimitive(value)
        }

        is String -> {
            JsonPrimitive(value)
        }

        is List<*> -> {
            JsonArray(value.map(::toElement))
        }

        is Map<*, *> -> {
            JsonObject(
                value.entries.associate { it.key as String to toElement(it.value) },
            )
        }

        else -> {
            throw Failure.unsupported("a JsonElement cannot hold bytes")
        }
    }

// The parser keeps any bare word as its text, and leaves it to the caller to ask for a number.
private fun toPlain(element: JsonElement): Any? =
    when (element) {
        is JsonNull -> {
            null
        }

        is JsonArray -> {
            element.map(::toPlain)
        }

        is JsonObject -> {
            element.mapValues { toPlain(it.value) }
        }

        is JsonPrimitive if element.isString -> {
            element.content
        }

        is JsonPrimitive -> {
            element.booleanOrNull ?: element.content.toBigIntegerOrNull() ?: element.doubleOrNull
                ?: element.content
        }
    }
