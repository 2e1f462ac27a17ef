// A data type: its structure, and the options for generating values of it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace serbench {

enum class TypeKind : std::uint8_t {
  kBool,
  kI32,
  kI64,
  kU64,
  kF32,
  kF64,
  kTimestamp,
  kString,
  kBytes,
  kEnum,
  kRecord,
  kTuple,
  kUnion,
  kShared,
  kLink,
  kList,
  kArray,
  kMap,
  kNullable,
};

template <class N>
struct Range {
  N low{};
  N high{};
};

struct GeneratorOptions {
  // Integers, as the bits of an int64 or a uint64.
  Range<std::uint64_t> integers;
  Range<double> reals;
  // Digits kept after the point, or negative for all.
  int decimals = -1;
  // The length of a word or of bytes, or the item count of a list or map.
  Range<std::uint64_t> size;
  // Small values and early choices are more frequent.
  bool skew = false;
  // A string is `size` words from this, or else one of `choices`, or else a random word.
  std::vector<std::string> vocabulary;
  // Each may hold the placeholders {word}, {number}, {byte} and {hex}.
  std::vector<std::string> choices;
  // The probability of true, of null, of a list item repeating an earlier one, or of a string being
  // a random word although it has `choices`.
  double chance = 0;
  // The number of distinct records of a `shared` field in one instance; 0 for no limit.
  std::uint64_t distinct = 0;
  // An array's numbers are random by default. With `positions`, each is its index in the last
  // dimension. With `mask_of`, each is 1 where that earlier field is not 0.
  bool positions = false;
  std::string mask_of;
  // How many leading numbers in the last dimension are generated. The rest are 0.
  std::optional<Range<std::uint64_t>> filled;
  // Each replaces one number of the array.
  std::vector<double> include;
};

struct Member;

struct Type {
  TypeKind kind = TypeKind::kBool;
  // A record's fields, a tuple's items, a union's alternatives, or the one thing that a list,
  // array, map, nullable or shared holds. A link stands for the nearest shared around it.
  std::vector<Member> members;
  std::vector<std::string> symbols;
  // A dense array's dimensions, outermost first.
  std::vector<std::uint64_t> shape;
  GeneratorOptions generator;
  // From a .proto file: the numbers of an enum's symbols, and the type of a map's keys if that is
  // not string. Keys are text all the same: decimal digits, or "true" and "false".
  std::vector<std::int32_t> proto_numbers;
  std::string proto_key;

  const Type& element() const;
};

// How a user's .proto file declares a field.
struct ProtoField {
  std::size_t number = 0;
  // A scalar's keyword, "enum", "message" or "group". Of a map, its values'.
  std::string type;
  bool unpacked = false;
  bool required = false;
  // At most one of the fields with the same name here is present.
  std::string oneof;
  // Its name in protoc's C++.
  std::string accessor;
};

// A user's .proto file, and the message in it that is measured.
struct ProtoSchema {
  struct File {
    // As it is imported: a relative path that needs no quoting.
    std::string name;
    std::string text;
  };

  // Without those that come with libprotobuf.
  std::vector<File> files;
  std::string message;
  // The files, messages and enums as JSON text. programs/proto_reader/describe.cpp has the keys.
  std::string description;
};

struct Member {
  std::string name;
  Type type;
  // A record's field that may be left out, which is not the same as being null.
  bool omittable = false;
  double chance_absent = 0;
  std::optional<ProtoField> proto;
};

// The part of an instance that is read back, if not all of it. At most one member is set.
struct Part {
  struct Window {
    std::string field;
    std::vector<std::uint64_t> start;
    std::vector<std::uint64_t> count;
  };

  // The only fields that are read.
  std::vector<std::string> columns;
  std::optional<Window> window;
  // An array field that is read as a view into the input buffer.
  std::optional<std::string> view;

  bool is_whole() const { return columns.empty() && !window && !view; }
  // Windows and views have no batch frame.
  bool is_unbatched() const { return window || view; }
};

struct DataType {
  std::string name;
  std::string data_set;
  std::string description;
  // The batch sizes (N) to benchmark.
  std::vector<std::size_t> counts;
  // A record or a tuple.
  Type root;
  Part part;
  // Instances are a table's records. Converting to the library's layout is timed in both scopes.
  bool tabular = false;
  // The type has its own summary, and is excluded from its data set's mean.
  bool ranked_alone = false;
  std::optional<ProtoSchema> proto;
};

// The names in type files, in the order of TypeKind.
const std::vector<std::string>& kind_names();
const std::string& kind_name(TypeKind kind);

bool is_number(TypeKind kind);

// Whether this kind needs a wrapper message inside a list, a map, an option or a union.
bool is_container(TypeKind kind);

// The features that a format may lack: a kind's name, "absent", "nested", "empty_record", and a
// "proto_" feature for each way in which a user's .proto file differs from a generated one.
std::set<std::string> collect_features(const Type& type);
// The features of the root, and "window" or "view".
std::set<std::string> collect_features(const DataType& type);
const std::vector<std::string>& feature_names();

// The batch frame: a record whose one field, `items`, is a list of instances.
inline constexpr std::string_view kBatchField = "items";

// The name by which a runner knows a type, or its batch frame.
std::string root_name(std::string_view type, bool batch);

}  // namespace serbench
