@file:OptIn(ExperimentalSerializationApi::class)

package runner

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.KSerializer
import kotlinx.serialization.SerializationException
import kotlinx.serialization.cbor.Cbor
import kotlinx.serialization.json.Json
import serbench.Adapter
import serbench.Bytes
import serbench.Facts
import serbench.Library
import serbench.Text

/** The serializers that the compiler plugin generates, in the JSON and CBOR formats. */
class Rows : Library {
    override fun facts(row: String): Facts =
        Facts().apply {
            version = KSerializer::class.java.`package`.implementationVersion
            if (row == "kotlinx-json") {
                claims = listOf("rfc8259")
                writer = "Json.encodeToString, then toByteArray"
                reader = "String, then Json.decodeFromString"
            } else {
                claims = listOf("rfc8949")
                options = listOf("alwaysUseByteString", "useDefiniteLengthEncoding")
                writer = "Cbor.encodeToByteArray"
                reader = "Cbor.decodeFromByteArray"
            }
        }

    override fun bind(binding: Library.Binding): Adapter = makeAdapter(binding)

    override fun refuses(thrown: Exception): Boolean = thrown is SerializationException
}

class JsonAdapter<T>(
    private val serializer: KSerializer<T>,
) : Adapter {
    private val output = Bytes()

    @Suppress("UNCHECKED_CAST")
    override fun serialize(value: Any?): Bytes =
        output.wrap(Json.encodeToString(serializer, value as T).toByteArray())

    override fun deserialize(input: ByteArray): T =
        Json.decodeFromString(serializer, Text.of(input))
}

class CborAdapter<T>(
    private val serializer: KSerializer<T>,
) : Adapter {
    private val output = Bytes()
    private val cbor =
        Cbor {
            alwaysUseByteString = true
            useDefiniteLengthEncoding = true
        }

    @Suppress("UNCHECKED_CAST")
    override fun serialize(value: Any?): Bytes =
        output.wrap(cbor.encodeToByteArray(serializer, value as T))

    override fun deserialize(input: ByteArray): T = cbor.decodeFromByteArray(serializer, input)
}
