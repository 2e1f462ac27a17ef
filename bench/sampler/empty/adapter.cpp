// Does nothing, so that its time is the timed loop's own.
#include <serbench/serbench.hpp>

namespace {

template <serbench::Struct T>
class Empty {
 public:
  using Message = T;

  serbench::Bytes serialize(const Message& message) { return serbench::bytes(&message, 1); }
  const Message& deserialize(serbench::Bytes /*input*/) { return result_; }

 private:
  Message result_;
};

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(argc, argv, {serbench::row<Empty>("empty", {})});
}
