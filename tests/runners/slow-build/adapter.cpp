// A correct row. Its manifest declares a build long enough to get a provisional table.
#include "honest.hpp"

int main(int argc, char** argv) {
  const serbench::Facts facts{.version = "1"};
  return serbench::serve(argc, argv, {serbench::row<fixture::Honest>("slow-build", facts)});
}
