// The parser and the serializer, apart from the data types so that they are compiled only once.
#include <toml11/parser.hpp>
#include <toml11/serializer.hpp>
#include <toml11/types.hpp>

template toml::value toml::parse<toml::type_config>(std::vector<unsigned char>, std::string, spec);
template std::string toml::format<toml::type_config>(const value&, spec);
