@file:OptIn(ExperimentalSerializationApi::class)

package runner

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.KSerializer
import kotlinx.serialization.SerializationException
import kotlinx.serialization.protobuf.ProtoBuf
import serbench.Adapter
import serbench.Bytes
import serbench.Facts
import serbench.Library

/** The serializers that the compiler plugin generates, in the ProtoBuf format. */
class Rows : Library {
    override fun facts(row: String): Facts =
        Facts().apply {
            version = ProtoBuf::class.java.`package`.implementationVersion
            claims = listOf("proto2")
            options = listOf("ProtoPacked on lists of scalars")
            writer = "ProtoBuf.encodeToByteArray"
            reader = "ProtoBuf.decodeFromByteArray"
            positional = true
        }

    override fun bind(binding: Library.Binding): Adapter = makeAdapter(binding)

    // A length that exceeds the input causes an IndexOutOfBoundsException.
    override fun refuses(thrown: Exception): Boolean =
        thrown is SerializationException || thrown is IndexOutOfBoundsException
}

class ProtoAdapter<T>(
    private val serializer: KSerializer<T>,
) : Adapter {
    private val output = Bytes()

    @Suppress("UNCHECKED_CAST")
    override fun serialize(value: Any?): Bytes =
        output.wrap(ProtoBuf.encodeToByteArray(serializer, value as T))

    override fun deserialize(input: ByteArray): T = ProtoBuf.decodeFromByteArray(serializer, input)
}
