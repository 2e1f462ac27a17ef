// What both directions between rows and columns share.
#pragma once

#include <arrow/array/data.h>
#include <arrow/record_batch.h>
#include <arrow/result.h>
#include <arrow/type.h>
#include <arrow/type_traits.h>

#include <serbench/domain.hpp>
#include <serbench/errors.hpp>

namespace columns {

inline void check(const arrow::Status& status) {
  if (!status.ok()) [[unlikely]] {
    serbench::reject(status.ToString());
  }
}

template <class V>
V checked(arrow::Result<V> result) {
  check(result.status());
  return std::move(result).ValueUnsafe();
}

// Rows are converted a column at a time, in blocks that stay in the cache meanwhile.
inline constexpr std::size_t kBlockRows = 64;

// The same member of each of some consecutive rows.
template <class V>
struct Cells {
  V& operator[](std::size_t index) const {
    using Byte = std::conditional_t<std::is_const_v<V>, const char, char>;
    return *reinterpret_cast<V*>(reinterpret_cast<Byte*>(first) + (index * stride));
  }

  // `member` is of the first row.
  template <class M>
  Cells<M> of(M& member) const {
    return {.first = &member, .count = count, .stride = stride};
  }

  V* first = nullptr;
  std::size_t count = 1;
  std::size_t stride = sizeof(V);
};

template <class V>
concept Text = std::same_as<V, std::string> || std::same_as<V, serbench::ByteString>;

// A column has one kind of null, so where a field has two, the second is inside a struct.
template <class V>
concept Nested = serbench::Optional<V> && serbench::Optional<typename V::value_type>;

template <class V>
std::shared_ptr<arrow::Field> field_of(std::string_view name);

template <class V>
std::shared_ptr<arrow::DataType> type_of() {
  if constexpr (std::is_arithmetic_v<V>) {
    return arrow::CTypeTraits<V>::type_singleton();
  } else if constexpr (std::same_as<V, serbench::ByteString>) {
    return arrow::binary();
  } else if constexpr (Text<V> || serbench::Enum<V>) {
    return arrow::utf8();
  } else if constexpr (Nested<V>) {
    return arrow::struct_({field_of<typename V::value_type>("value")});
  } else if constexpr (serbench::Optional<V>) {
    return type_of<typename V::value_type>();
  } else if constexpr (serbench::List<V> || serbench::NumberSpan<V>) {
    return arrow::list(field_of<typename V::value_type>("item"));
  } else {
    arrow::FieldVector fields;
    const V example{};
    serbench::for_each_field(example, [&]<class F, class M>(F /*field*/, const M& /*member*/) {
      fields.push_back(field_of<M>(V::kTuple ? std::to_string(F::kNumber) : std::string(F::kName)));
    });
    return arrow::struct_(fields);
  }
}

template <class V>
std::shared_ptr<arrow::Field> field_of(std::string_view name) {
  return arrow::field(std::string(name), type_of<V>(), serbench::Optional<V>);
}

}  // namespace columns
