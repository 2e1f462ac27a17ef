// The type `document` as one would declare it by hand, and the library's calls on it.
@file:OptIn(ExperimentalSerializationApi::class)

package harness

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.cbor.Cbor
import kotlinx.serialization.json.Json
import kotlinx.serialization.protobuf.ProtoBuf

@Serializable
class Meta(
    val region: String,
    val version: Int,
)

@Serializable
class Item(
    val sku: String,
    val qty: Int,
    @SerialName("price_minor") val priceMinor: Long,
)

@Serializable
class Document(
    val id: String,
    val status: Int,
    val meta: Meta,
    val items: List<Item>,
)

fun load(text: String): Array<Document> = Json.decodeFromString(text)

class Calls(
    val write: (Document) -> ByteArray,
    val read: (ByteArray) -> Document,
)

fun callsOf(row: String): Calls {
    val serializer = Document.serializer()
    val cbor =
        Cbor {
            alwaysUseByteString = true
            useDefiniteLengthEncoding = true
        }
    return when (row) {
        "kotlinx-json" -> {
            Calls({
                Json.encodeToString(serializer, it).toByteArray()
            }, { Json.decodeFromString(serializer, String(it)) })
        }

        "kotlinx-cbor" -> {
            Calls(
                { cbor.encodeToByteArray(serializer, it) },
                { cbor.decodeFromByteArray(serializer, it) },
            )
        }

        else -> {
            Calls({
                ProtoBuf.encodeToByteArray(serializer, it)
            }, { ProtoBuf.decodeFromByteArray(serializer, it) })
        }
    }
}
