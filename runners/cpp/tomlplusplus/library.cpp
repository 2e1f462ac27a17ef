// The library's own code, apart from the data types so that it is compiled only once.
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
