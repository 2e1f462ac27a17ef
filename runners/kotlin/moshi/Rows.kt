package runner

import com.squareup.moshi.JsonDataException
import com.squareup.moshi.JsonReader
import com.squareup.moshi.JsonWriter
import com.squareup.moshi.Moshi
import okio.Buffer
import serbench.Adapter
import serbench.Bytes
import serbench.Facts
import serbench.Failure
import serbench.Library
import java.io.IOException

/** The adapters that Moshi's code generator writes, on an Okio buffer that is reused. */
class Rows : Library {
    override fun facts(row: String): Facts =
        Facts().apply {
            version = Facts.versionOf(Moshi::class.java)
            claims = listOf("rfc7159")
            options = listOf("serializeNulls")
            writer = "JsonAdapter.toJson into a Buffer, then a copy out of it"
            reader = "a copy into a Buffer, then JsonAdapter.fromJson"
            reusesBuffer = true
        }

    override fun bind(binding: Library.Binding): Adapter {
        val moshi = Moshi.Builder().add(Extensions(binding.shape)).build()
        val adapter = moshi.adapter<Any>(binding.shape.type ?: Any::class.java)
        val buffer = Buffer()
        val output = Bytes()
        return object : Adapter {
            override fun serialize(value: Any?): Bytes {
                buffer.clear()
                adapter.toJson(JsonWriter.of(buffer).apply { serializeNulls = true }, value)
                val size = buffer.size.toInt()
                val bytes = output.resize(size)
                while (!buffer.exhausted()) {
                    val remaining = buffer.size.toInt()
                    buffer.read(bytes, size - remaining, remaining)
                }
                return output
            }

            override fun deserialize(input: ByteArray): Any? {
                buffer.clear()
                val reader = JsonReader.of(buffer.write(input))
                val value = adapter.fromJson(reader)
                // As fromJson does for a String. With a reader, that is left to the caller.
                if (reader.peek() != JsonReader.Token.END_DOCUMENT) {
                    throw Failure.rejected("expected the end of the input, got ${reader.peek()}")
                }
                return value
            }
        }
    }

    // A number that is not finite is refused with an IllegalArgumentException.
    override fun refuses(thrown: Exception): Boolean =
        thrown is IOException || thrown is JsonDataException || thrown is IllegalArgumentException
}
