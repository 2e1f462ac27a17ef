// glaze: reflected structs, with the buffer and the result reused, on padded input.
#include <glaze/json/read.hpp>
#include <glaze/json/write.hpp>

#include "plain.hpp"

namespace {

struct Options : glz::opts {
  bool escape_control_characters = true;
  bool validate_trailing_whitespace = true;
};

class Codec {
 public:
  std::string_view write(const Document& document) {
    require(!glz::write<Options{}>(document, buffer_), "write failed");
    return buffer_;
  }

  void read(std::string_view input, Document& document) {
    require(!glz::read<glz::is_padded_on<Options{}>()>(document, input), "read failed");
  }

 private:
  std::string buffer_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
