// msgpack-cxx: the packer on a reused buffer, and a reused zone whose strings refer to the input.
// Maps are packed and read by hand, since MSGPACK_DEFINE_MAP builds a std::map for each it reads.
#include <msgpack.hpp>
#include <span>

#include "plain.hpp"

namespace {

using namespace std::string_view_literals;

bool by_reference(msgpack::type::object_type /*type*/, std::size_t /*size*/, void* /*context*/) {
  return true;
}

std::span<const msgpack::object_kv> members(const msgpack::object& map, std::size_t count) {
  require(map.type == msgpack::type::MAP && map.via.map.size == count, "not such a map");
  return {map.via.map.ptr, count};
}

void convert(const msgpack::object& map, Meta& meta) {
  for (const auto& [key, value] : members(map, 2)) {
    if (const auto name = key.as<std::string_view>(); name == "region") {
      value.convert(meta.region);
    } else {
      require(name == "version", "an unknown key");
      value.convert(meta.version);
    }
  }
}

void convert(const msgpack::object& map, Item& item) {
  for (const auto& [key, value] : members(map, 3)) {
    if (const auto name = key.as<std::string_view>(); name == "sku") {
      value.convert(item.sku);
    } else if (name == "qty") {
      value.convert(item.qty);
    } else {
      require(name == "price_minor", "an unknown key");
      value.convert(item.price_minor);
    }
  }
}

void convert(const msgpack::object& map, Document& document) {
  for (const auto& [key, value] : members(map, 4)) {
    if (const auto name = key.as<std::string_view>(); name == "id") {
      value.convert(document.id);
    } else if (name == "status") {
      value.convert(document.status);
    } else if (name == "meta") {
      convert(value, document.meta);
    } else {
      require(name == "items" && value.type == msgpack::type::ARRAY, "an unknown key");
      document.items.resize(value.via.array.size);
      const msgpack::object* held = value.via.array.ptr;
      for (Item& item : document.items) {
        convert(*held++, item);
      }
    }
  }
}

class Codec {
 public:
  std::string_view write(const Document& document) {
    buffer_.clear();
    msgpack::packer<msgpack::sbuffer> packer(buffer_);
    packer.pack_map(4);
    packer.pack("id"sv).pack(document.id);
    packer.pack("status"sv).pack(document.status);
    packer.pack("meta"sv).pack_map(2);
    packer.pack("region"sv).pack(document.meta.region);
    packer.pack("version"sv).pack(document.meta.version);
    packer.pack("items"sv).pack_array(document.items.size());
    for (const Item& item : document.items) {
      packer.pack_map(3);
      packer.pack("sku"sv).pack(item.sku);
      packer.pack("qty"sv).pack(item.qty);
      packer.pack("price_minor"sv).pack(item.price_minor);
    }
    return {buffer_.data(), buffer_.size()};
  }

  void read(std::string_view input, Document& document) {
    zone_.clear();
    std::size_t end = 0;
    const auto root = msgpack::unpack(zone_, input.data(), input.size(), end, by_reference);
    require(end == input.size(), "bytes are left over");
    convert(root, document);
  }

 private:
  msgpack::sbuffer buffer_;
  msgpack::zone zone_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
