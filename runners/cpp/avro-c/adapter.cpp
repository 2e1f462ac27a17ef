// Avro C: generic values of the value API, as one binary datum with no container.
#include <avro.h>

#include <cerrno>
#include <memory>
#include <serbench/serbench.hpp>
#include <vector>

#include "convert.hpp"
#include "schemas.hpp"
#include "version.hpp"
#if SERBENCH_UNTYPED
#include "untyped.hpp"
#endif

namespace {

using avro_c::check;

struct Free {
  void operator()(avro_schema_t schema) const { avro_schema_decref(schema); }
  void operator()(avro_value_iface_t* type) const { avro_value_iface_decref(type); }
  void operator()(avro_reader_t reader) const { avro_reader_free(reader); }
  void operator()(avro_writer_t writer) const { avro_writer_free(writer); }
  void operator()(avro_value_t* value) const {
    avro_value_decref(value);
    delete value;
  }
};

template <class Pointer>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Free>;

Owned<avro_value_iface_t*> class_from_json(std::string_view json) {
  avro_schema_t parsed = nullptr;
  check(avro_schema_from_json_length(json.data(), json.size(), &parsed));
  const Owned<avro_schema_t> schema(parsed);
  Owned<avro_value_iface_t*> type(avro_generic_class_from_schema(schema.get()));
  if (!type) {
    serbench::reject(avro_strerror());
  }
  return type;
}

template <class T>
class Avro {
 public:
  using Message = Owned<avro_value_t*>;

  explicit Avro(std::string_view schema) : type_(class_from_json(schema)) {}

  static Avro from_schema(const serbench::Value& schema) {
    if constexpr (serbench::Struct<T>) {
      return Avro(kAvroSchema<T>);
    } else {
      return Avro(schema.at("json").text());
    }
  }

  Message to_message(const T& value) {
    Message message = new_value();
    avro_c::put(value, *message);
    return message;
  }

  serbench::Bytes serialize(const Message& message) {
    avro_writer_reset(writer_.get());
    int status = avro_value_write(writer_.get(), message.get());
    while (status == ENOSPC) {
      buffer_.resize((buffer_.size() * 2) + 1);
      avro_writer_memory_set_dest(writer_.get(), buffer_.data(), std::ssize(buffer_));
      status = avro_value_write(writer_.get(), message.get());
    }
    check(status);
    return serbench::bytes(buffer_.data(),
                           static_cast<std::size_t>(avro_writer_tell(writer_.get())));
  }

  serbench::Bytes serialize_domain(const T& value) {
    check(avro_value_reset(scratch_.get()));
    avro_c::put(value, *scratch_);
    return serialize(scratch_);
  }

  const Message& deserialize(serbench::Bytes input) {
    avro_reader_memory_set_source(reader_.get(), input.chars(), std::ssize(input));
    check(avro_value_read(reader_.get(), result_.get()));
    return result_;
  }

  void to_domain(const Message& message, T& out) { avro_c::get(*message, out); }

 private:
  Message new_value() const {
    avro_value_t value{};
    check(avro_generic_value_new(type_.get(), &value));
    return Message(new avro_value_t(value));
  }

  Owned<avro_value_iface_t*> type_;
  std::vector<char> buffer_;
  Owned<avro_writer_t> writer_{avro_writer_memory(nullptr, 0)};
  Owned<avro_reader_t> reader_{avro_reader_memory(nullptr, 0)};
  Message scratch_ = new_value();
  Message result_ = new_value();
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = AVRO_C_VERSION,
      .claims = {"1.12"},
      .writer = "avro_value_write",
      .reader = "avro_value_read",
      .message = serbench::MessageKind::kDom,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Avro>("avro-c", facts)});
}
