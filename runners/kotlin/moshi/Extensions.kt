package runner

import com.squareup.moshi.JsonAdapter
import com.squareup.moshi.JsonReader
import com.squareup.moshi.JsonReader.Token
import com.squareup.moshi.JsonWriter
import com.squareup.moshi.Moshi
import com.squareup.moshi.Types
import serbench.Shape
import serbench.Shape.Family
import serbench.Shape.Kind
import serbench.Struct
import serbench.Values
import java.lang.reflect.ParameterizedType
import java.lang.reflect.Type
import java.math.BigInteger
import java.util.Base64
import java.util.Optional

/** Adapters that Moshi lacks. */
class Extensions(
    root: Shape,
) : JsonAdapter.Factory {
    private val shapes = root.classes().associateBy { it.type }

    override fun create(
        type: Type,
        annotations: Set<Annotation>,
        moshi: Moshi,
    ): JsonAdapter<*>? {
        val raw = Types.getRawType(type)
        val shape = shapes[raw]
        return when {
            annotations.any { it is Omittable } -> {
                Omitting(moshi.adapter(type))
            }

            raw == ByteArray::class.java -> {
                Base64Text.nullSafe()
            }

            raw == ULong::class.java -> {
                Unsigned.nullSafe()
            }

            raw == BigInteger::class.java -> {
                BigIntegerAdapter
            }

            raw == Optional::class.java -> {
                Present(
                    moshi
                        .adapter<Any>(
                            (type as ParameterizedType).actualTypeArguments[0],
                        ).nullSafe(),
                )
            }

            shape?.kind == Kind.TUPLE -> {
                Tuple(shape, getFieldAdapters(shape, moshi)).nullSafe()
            }

            shape?.kind == Kind.UNION -> {
                Union(shape, getFieldAdapters(shape, moshi)).nullSafe()
            }

            else -> {
                null
            }
        }
    }

    // The JVM's type of a ULong field is long.
    private fun getFieldAdapters(
        shape: Shape,
        moshi: Moshi,
    ): List<JsonAdapter<Any>> =
        shape.members.zip(shape.fieldTypes()) { member, type ->
            moshi.adapter(if (member.shape.kind == Kind.U64) ULong::class.java else type)
        }
}

private class Omitting(
    private val present: JsonAdapter<Any>,
) : JsonAdapter<Any>() {
    override fun fromJson(reader: JsonReader): Any? = present.fromJson(reader)

    override fun toJson(
        writer: JsonWriter,
        value: Any?,
    ) {
        if (value != null) return present.toJson(writer, value)
        writer.serializeNulls = false
        writer.nullValue()
        writer.serializeNulls = true
    }
}

private object Base64Text : JsonAdapter<ByteArray>() {
    override fun fromJson(reader: JsonReader): ByteArray =
        Base64.getDecoder().decode(reader.nextString())

    override fun toJson(
        writer: JsonWriter,
        value: ByteArray?,
    ) {
        writer.value(Base64.getEncoder().encodeToString(value))
    }
}

private object Unsigned : JsonAdapter<ULong>() {
    override fun fromJson(reader: JsonReader): ULong = reader.nextString().toULong()

    override fun toJson(
        writer: JsonWriter,
        value: ULong?,
    ) {
        writer.value(Values.unsigned(checkNotNull(value).toLong()))
    }
}

// Only the untyped values of the compliance cases hold these, and only for writing.
private object BigIntegerAdapter : JsonAdapter<BigInteger>() {
    override fun fromJson(reader: JsonReader): BigInteger = BigInteger(reader.nextString())

    override fun toJson(
        writer: JsonWriter,
        value: BigInteger?,
    ) {
        writer.value(value)
    }
}

private class Present(
    private val held: JsonAdapter<Any>,
) : JsonAdapter<Optional<Any>>() {
    override fun fromJson(reader: JsonReader): Optional<Any> =
        Optional.ofNullable(held.fromJson(reader))

    override fun toJson(
        writer: JsonWriter,
        value: Optional<Any>?,
    ) = held.toJson(writer, value?.orElse(null))
}

private class Tuple(
    private val shape: Shape,
    private val fields: List<JsonAdapter<Any>>,
) : JsonAdapter<Struct>() {
    override fun fromJson(reader: JsonReader): Struct {
        reader.beginArray()
        val values = Array(fields.size) { fields[it].fromJson(reader) }
        reader.endArray()
        return shape.make(values) as Struct
    }

    override fun toJson(
        writer: JsonWriter,
        value: Struct?,
    ) {
        writer.beginArray()
        for (index in fields.indices) fields[index].toJson(writer, value?.field(index))
        writer.endArray()
    }
}

private class Union(
    private val shape: Shape,
    private val fields: List<JsonAdapter<Any>>,
) : JsonAdapter<Struct>() {
    override fun fromJson(reader: JsonReader): Struct {
        val family =
            when (reader.peek()) {
                Token.BOOLEAN -> Family.BOOL
                Token.NUMBER -> Family.NUMBER
                Token.BEGIN_ARRAY -> Family.LIST
                Token.BEGIN_OBJECT -> Family.MAP
                else -> Family.TEXT
            }
        val index = shape.alternative(family)
        return shape.holding(index, fields[index].fromJson(reader)) as Struct
    }

    override fun toJson(
        writer: JsonWriter,
        value: Struct?,
    ) {
        val index = shape.held(value)
        fields[index].toJson(writer, value?.field(index))
    }
}
