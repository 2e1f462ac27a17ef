#include "input/formats/binary_formats.hpp"

#include <algorithm>
#include <array>

#include "input/formats/readers.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

struct BinaryFormat {
  std::string_view name;
  // Each is followed by a space.
  std::string_view extensions;
  std::string_view magic;
  std::string_view remedy;
  std::size_t magic_offset = 0;
};

constexpr std::string_view kSaveAsCsv = "save the sheet as CSV";
constexpr std::string_view kExtract = "extract it and pass the files or their directory";
constexpr std::string_view kDecodeToJson =
    "decode the messages with your own library and write them as JSON, one per line";
constexpr std::string_view kExportTable = "export the table as Parquet or CSV";

// An extension takes precedence over the magic bytes of a container such as ZIP.
constexpr auto kBinaryFormats = std::to_array<BinaryFormat>({
    {"an Excel workbook", ".xlsx .xlsm .xlsb .xls ", "\xd0\xcf\x11\xe0", kSaveAsCsv},
    {"an OpenDocument spreadsheet", ".ods ", "", kSaveAsCsv},
    {"NumPy data", ".npy .npz ", "\x93NUMPY", "write the array with numpy.savetxt"},
    {"a ZIP archive", ".zip ", "PK\3\4", kExtract},
    {"a 7z archive", ".7z ", "7z\xbc\xaf\x27\x1c", kExtract},
    {"a tar archive", ".tar .tgz ", "ustar", kExtract, 257},
    {"xz-compressed", ".xz .lzma ", "\xfd\x37zXZ", "run `xz -dc FILE | serbench infer -`"},
    {"bzip2-compressed", ".bz2 ", "BZh", "run `bzip2 -dc FILE | serbench infer -`"},
    {"LZ4-compressed", ".lz4 ", "\x04\x22\x4d\x18", "run `lz4 -dc FILE | serbench infer -`"},
    {"Brotli-compressed", ".br ", "", "run `brotli -dc FILE | serbench infer -`"},
    {"compressed twice", "", "\x1f\x8b", "decompress it once"},
    {"MessagePack", ".msgpack .mpk ", "", kDecodeToJson},
    {"CBOR", ".cbor ", "\xd9\xd9\xf7", kDecodeToJson},
    {"BSON", ".bson ", "", "convert it to JSON with `bsondump`"},
    {"binary protobuf", ".pb .binpb .protobuf ", "",
     "write the messages as proto JSON, and pass their .proto file with --schema"},
    {"an Avro container", ".avro ", "Obj\1", kDecodeToJson},
    {"binary Ion", ".10n .ion ", "\xe0\x01", kDecodeToJson},
    {"a Python pickle", ".pkl .pickle ", "\x80\x04\x95", kDecodeToJson},
    {"Arrow IPC", ".arrow .arrows .feather ", "ARROW1", kExportTable},
    {"ORC", ".orc ", "ORC", kExportTable},
    {"HDF5", ".h5 .hdf5 ", "\x89HDF", kExportTable},
    {"an SQLite database", ".sqlite .sqlite3 ", "SQLite format 3", kExportTable},
    {"R data", ".rds .rdata .rda ", "", "write the data frame with write.csv"},
    {"a PDF document", ".pdf ", "%PDF-", "export the data from its source as CSV or JSON"},
});

const BinaryFormat* find_binary_format(std::string_view head, std::string_view extension) {
  const auto* found = std::ranges::find_if(kBinaryFormats, [&](const BinaryFormat& format) {
    return !extension.empty() && format.extensions.contains(std::string(extension) + ' ');
  });
  if (found == kBinaryFormats.end()) {
    found = std::ranges::find_if(kBinaryFormats, [&](const BinaryFormat& format) {
      return !format.magic.empty() && head.size() > format.magic_offset &&
             head.substr(format.magic_offset).starts_with(format.magic);
    });
  }
  return found == kBinaryFormats.end() ? nullptr : found;
}

// Text may hold whitespace, and the escape and end-of-file characters of terminals.
bool is_binary_control_byte(unsigned char byte) {
  return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1a && byte != 0x1b);
}

}  // namespace

void require_text(const ByteSource& source, const TextExpectation& expectation) {
  constexpr std::size_t kInspectedBytes = 512;
  const std::string_view head = source.get_head().substr(0, kInspectedBytes);
  if (head.empty() || has_utf16_byte_order_mark(head)) {
    return;
  }
  // No UTF-8 text starts with these bytes, but small MessagePack and CBOR containers do.
  const auto first_byte = static_cast<unsigned char>(head.front());
  const bool starts_with_container = first_byte >= 0x80 && first_byte < 0xc0;
  const bool has_control_byte = std::ranges::any_of(head, is_binary_control_byte);
  const BinaryFormat* format = find_binary_format(head, expectation.extension);
  if (format != nullptr && (has_control_byte || starts_with_container)) {
    throw InputError("{}: the file is {}, which serbench does not read; {}", source.get_label(),
                     format->name, format->remedy);
  }
  const bool is_binary = starts_with_container ||
                         (expectation.has_text_extension ? head.contains('\0') : has_control_byte);
  if (is_binary && !expectation.has_encoding) {
    throw InputError(
        "{}: expected {}, got binary data. If it is MessagePack, CBOR, protobuf or "
        "similar, {}. If it is text, pass --encoding, as in --encoding utf-16le",
        source.get_label(), kReadableFormats, kDecodeToJson);
  }
}

}  // namespace serbench::input
