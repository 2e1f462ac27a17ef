// The two ways that a message becomes bytes, over reused scratch space.
#pragma once

#include <capnp/message.h>
#include <capnp/serialize-packed.h>
#include <capnp/serialize.h>

#include <serbench/serbench.hpp>

// kj::Exception is no std::exception, so it cannot be an adapter's Error.
decltype(auto) or_reject(auto&& call) {
  try {
    return call();
  } catch (const kj::Exception& error) {
    serbench::reject(error.getDescription().cStr());
  }
}

class Scratch {
 public:
  ~Scratch() noexcept = default;

  kj::ArrayPtr<capnp::word> words() { return words_; }

  // A builder needs its first segment zeroed, and leaves it so.
  void make_room(std::size_t size) {
    if (size > words_.size()) {
      words_ = kj::heapArray<capnp::word>(2 * size);
      std::ranges::fill(words_.asBytes(), 0);
    }
  }

 private:
  kj::Array<capnp::word> words_;
};

struct Flat {
  static void write(kj::VectorOutputStream& output, capnp::MessageBuilder& message) {
    capnp::writeMessage(output, message);
  }

  struct Reader {
    Reader(serbench::Bytes input, Scratch& /*scratch*/)
        : message(kj::arrayPtr(reinterpret_cast<const capnp::word*>(input.data()),
                               input.size() / sizeof(capnp::word))) {}

    capnp::FlatArrayMessageReader message;
  };
};

struct Packed {
  static void write(kj::VectorOutputStream& output, capnp::MessageBuilder& message) {
    capnp::writePackedMessage(output, message);
  }

  struct Reader {
    Reader(serbench::Bytes input, Scratch& scratch)
        : stream(kj::arrayPtr(input.data(), input.size())), message(stream, {}, scratch.words()) {
      // A message that did not fit has space of its own, so the scratch is free to move.
      scratch.make_room(message.getSegment(0).size());
    }

    kj::ArrayInputStream stream;
    capnp::PackedMessageReader message;
  };
};

template <class Framing>
class Writer {
 public:
  Writer() { scratch_.make_room(capnp::SUGGESTED_FIRST_SEGMENT_WORDS); }
  ~Writer() noexcept = default;

  // A message that outgrows the scratch is built again in a larger one, once, so that every
  // message is one segment and its bytes do not depend on those before it.
  serbench::Bytes write(auto&& build) {
    while (true) {
      std::size_t size = 0;
      {
        capnp::MallocMessageBuilder message(scratch_.words());
        build(message);
        if (message.getSegmentsForOutput().size() == 1) {
          output_.clear();
          Framing::write(output_, message);
          return serbench::bytes(output_.getArray().begin(), output_.getArray().size());
        }
        size = std::max(message.sizeInWords(), scratch_.words().size() + 1);
      }
      scratch_.make_room(size);
    }
  }

 private:
  Scratch scratch_;
  kj::VectorOutputStream output_;
};
