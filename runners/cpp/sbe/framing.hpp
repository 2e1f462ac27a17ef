// A message behind its header, in a buffer that is reused.
#pragma once

#include <serbench/serbench.hpp>

namespace framing {

class Writer {
 public:
  // A flyweight checks its bounds, and cannot grow its buffer.
  template <class Flyweight>
  serbench::Bytes write(auto&& fill) {
    while (true) {
      try {
        Flyweight message;
        fill(message.wrapAndApplyHeader(buffer_.data(), 0, buffer_.size()));
        return serbench::bytes(buffer_.data(), message.sbePosition());
      } catch (const std::runtime_error& error) {
        if (!std::string_view(error.what()).contains("too short")) {
          serbench::reject(error.what());
        }
        buffer_.resize(2 * buffer_.size());
      }
    }
  }

 private:
  std::vector<char> buffer_ = std::vector<char>(1024);
};

// The codecs leave it to their caller to choose the message by the header's template id.
template <class Flyweight>
void read(serbench::Bytes input, auto&& use) {
  using Header = Flyweight::messageHeader;
  char* data = const_cast<char*>(input.chars());  // decoding does not write
  try {
    const Header header(data, 0, input.size(), Flyweight::sbeSchemaVersion());
    if (header.templateId() != Flyweight::sbeTemplateId()) {
      serbench::reject("the header has another message's template id");
    }
    Flyweight message;
    use(message.wrapForDecode(data, Header::encodedLength(), header.blockLength(), header.version(),
                              input.size()));
  } catch (const std::runtime_error& error) {
    serbench::reject(error.what());
  }
}

}  // namespace framing
