package runner

import serbench.Adapter
import serbench.Bytes
import serbench.Facts
import serbench.Library
import serbench.MessageAdapter
import serbench.Shape
import serbench.Values
import java.io.IOException
import java.io.ObjectInputStream
import java.io.ObjectOutputStream
import java.nio.ByteBuffer
import java.util.IdentityHashMap

/** One honest row, and one for each breach that the audit must catch. */
class Rows : Library {
    override fun facts(row: String): Facts =
        Facts().apply {
            version = System.getProperty("java.version")
            writer = "ObjectOutputStream.writeObject"
            reader = "ObjectInputStream.readObject"
            borrowsInput = row == "returns-its-input"
        }

    override fun bind(binding: Library.Binding): Adapter =
        when (binding.row) {
            "caches-in-prepare" -> Caching(binding.shape)
            "returns-a-stored-result" -> Storing(binding.shape)
            "drops-a-field" -> Dropping(binding.shape)
            "borrows", "returns-its-input" -> Borrowing(binding.shape)
            "memoizes-reads" -> CachingReads(binding.shape, Int.MAX_VALUE)
            "caches-last-read" -> CachingReads(binding.shape, 1)
            "caches-output-pieces" -> CachingPieces(binding.shape)
            "defers-parsing" -> Deferring(binding.shape)
            else -> Honest(binding.shape)
        }

    override fun refuses(thrown: Exception): Boolean = thrown is IOException
}

/** The JDK's own serialization, with the plain value as its message. */
private open class Honest(
    private val shape: Shape,
) : MessageAdapter<Any> {
    override fun toMessage(value: Any): Any = Values.plain(shape, value, true)

    override fun toDomain(message: Any): Any = Values.domain(shape, message)

    override fun write(message: Any): Bytes =
        Bytes().also { output -> ObjectOutputStream(output).use { it.writeObject(message) } }

    override fun read(input: ByteArray): Any = ObjectInputStream(input.inputStream()).readObject()
}

private class Caching(
    shape: Shape,
) : Honest(shape) {
    override fun toMessage(value: Any): Any = super.write(super.toMessage(value))

    override fun write(message: Any): Bytes = message as Bytes
}

private class Storing(
    shape: Shape,
) : Honest(shape) {
    private val written = LinkedHashMap<ByteBuffer, Any>()

    override fun write(message: Any): Bytes =
        super.write(message).also { written[ByteBuffer.wrap(it.toArray())] = message }

    override fun read(input: ByteArray): Any =
        written[ByteBuffer.wrap(input)] ?: written.values.last()
}

private class Dropping(
    shape: Shape,
) : Honest(shape) {
    override fun toMessage(value: Any): Any =
        (super.toMessage(value) as Map<*, *>) + ("score" to 0.0)
}

/** Keeps the results of up to [capacity] payloads. */
private class CachingReads(
    shape: Shape,
    private val capacity: Int,
) : Honest(shape) {
    private val results = HashMap<String, Any>()

    override fun read(input: ByteArray): Any =
        results.getOrPut(input.toString(Charsets.ISO_8859_1)) {
            if (results.size == capacity) results.clear()
            super.read(input)
        }
}

/** Keeps each payload in two halves, by the identity of its message. */
private class CachingPieces(
    shape: Shape,
) : Honest(shape) {
    private val pieces = IdentityHashMap<Any, Pair<ByteArray, ByteArray>>()
    private val output = Bytes()

    override fun write(message: Any): Bytes {
        val (head, tail) =
            pieces.getOrPut(message) {
                val payload = super.write(message).toArray()
                val middle = payload.size / 2
                payload.copyOf(middle) to payload.copyOfRange(middle, payload.size)
            }
        output.clear().write(head)
        output.write(tail)
        return output
    }
}

/** Copies its input, so the borrowing check passes it. */
private class Deferring(
    shape: Shape,
) : Borrowing(shape) {
    override fun read(input: ByteArray): Any = input.clone()
}

/** Leaves the parsing to toDomain, which is not timed. */
private open class Borrowing(
    shape: Shape,
) : Honest(shape) {
    override fun read(input: ByteArray): Any = input

    override fun toDomain(message: Any): Any = super.toDomain(super.read(message as ByteArray))
}
