package runner

import kotlinx.serialization.KSerializer
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.PrimitiveSerialDescriptor
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder

/** A fixed32 is a Long in the domain classes, which the library would write as 8 bytes. */
object Fixed32Serializer : KSerializer<Long> {
    override val descriptor = PrimitiveSerialDescriptor("Fixed32", PrimitiveKind.INT)

    override fun serialize(
        encoder: Encoder,
        value: Long,
    ) = encoder.encodeInt(value.toInt())

    override fun deserialize(decoder: Decoder): Long = Integer.toUnsignedLong(decoder.decodeInt())
}
