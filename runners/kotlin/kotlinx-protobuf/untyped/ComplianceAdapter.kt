package runner

import serbench.Bytes
import serbench.MessageAdapter

/** The timed adapter, with a binary message as the domain value. */
class ComplianceAdapter<T : Any>(
    private val timed: ProtoAdapter<T>,
) : MessageAdapter<T> {
    override fun write(message: T): Bytes = timed.serialize(message)

    override fun read(input: ByteArray): T = timed.deserialize(input)

    override fun toMessage(value: Any): T = read(value as ByteArray)

    override fun toDomain(message: T): ByteArray = write(message).toArray()
}
