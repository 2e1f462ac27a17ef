// Serializers for what the plugin cannot generate.
@file:OptIn(ExperimentalSerializationApi::class)

package runner

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.KSerializer
import kotlinx.serialization.builtins.ByteArraySerializer
import kotlinx.serialization.builtins.ListSerializer
import kotlinx.serialization.builtins.nullable
import kotlinx.serialization.builtins.serializer
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonDecoder
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonEncoder
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.booleanOrNull
import serbench.Adapter
import serbench.Library
import serbench.Shape.Family
import java.util.Base64
import java.util.Optional

fun makeAdapter(binding: Library.Binding): Adapter {
    val serializer = getRootSerializer(binding.shape.type.simpleName)
    return if (binding.row == "kotlinx-json") JsonAdapter(serializer) else CborAdapter(serializer)
}

/** A tuple is written as a list. */
fun makeTupleDescriptor(name: String): SerialDescriptor =
    SerialDescriptor(name, ListSerializer(String.serializer()).descriptor)

fun getFamily(element: JsonElement): Family =
    when (element) {
        is JsonArray -> Family.LIST
        is JsonObject -> Family.MAP
        is JsonPrimitive if element.isString -> Family.TEXT
        is JsonPrimitive -> if (element.booleanOrNull == null) Family.NUMBER else Family.BOOL
    }

/** Its descriptor is nullable, so it receives null and can tell it from an absent field. */
class PresentSerializer<T : Any>(
    held: KSerializer<T>,
) : KSerializer<Optional<T>> {
    private val nullable = held.nullable
    override val descriptor: SerialDescriptor = nullable.descriptor

    override fun serialize(
        encoder: Encoder,
        value: Optional<T>,
    ) = encoder.encodeSerializableValue(nullable, value.orElse(null))

    override fun deserialize(decoder: Decoder): Optional<T> =
        Optional.ofNullable(decoder.decodeSerializableValue(nullable))
}

/** JSON would otherwise have a list of numbers. */
object BytesSerializer : KSerializer<ByteArray> {
    private val plain = ByteArraySerializer()
    override val descriptor: SerialDescriptor =
        SerialDescriptor("Bytes", String.serializer().descriptor)

    override fun serialize(
        encoder: Encoder,
        value: ByteArray,
    ) = if (encoder is JsonEncoder) {
        encoder.encodeString(Base64.getEncoder().encodeToString(value))
    } else {
        encoder.encodeSerializableValue(plain, value)
    }

    override fun deserialize(decoder: Decoder): ByteArray =
        if (decoder is JsonDecoder) {
            Base64.getDecoder().decode(decoder.decodeString())
        } else {
            decoder.decodeSerializableValue(plain)
        }
}
