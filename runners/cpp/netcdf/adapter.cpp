// netCDF-C: a fixed-size variable for each array, and a start and count for the window.
#include <string_view>

#include "contents.hpp"

namespace {

using nc::check;
using serbench::Array;

// The classic format's buffer, which is otherwise two blocks of the file system. NetCDF-4 ignores
// it.
constexpr std::size_t kBufferBytes = 64U << 10U;

nc::File open_file(const std::string& path) {
  std::size_t buffer = kBufferBytes;
  return nc::File([&](int* id) { return nc__open(path.c_str(), NC_NOWRITE, &buffer, id); });
}

template <int kFormat>
class Netcdf {
 public:
  explicit Netcdf(std::span<const Array> /*arrays*/) {}

  void write(const std::string& path, std::span<const Array> arrays) {
    std::size_t buffer = kBufferBytes;
    nc::File file([&](int* id) { return nc__create(path.c_str(), kFormat, 0, &buffer, id); });
    check(nc_set_fill(file, NC_NOFILL, nullptr));
    for (int defined = 0; const Array& array : arrays) {
      dimensions_.clear();
      for (const std::size_t extent : array.shape) {
        const std::string name = "dimension" + std::to_string(defined++);
        check(nc_def_dim(file, name.c_str(), extent, &dimensions_.emplace_back()));
      }
      const nc_type type =
          std::visit([](const auto& all) { return nc::type_of(all); }, array.values);
      int variable = 0;
      check(nc_def_var(file, array.name.c_str(), type, static_cast<int>(dimensions_.size()),
                       dimensions_.data(), &variable));
    }
    check(nc_enddef(file));
    // Variables are numbered in the order of their definition.
    for (int variable = 0; const Array& array : arrays) {
      const auto put = [&](const auto& all) { return nc_put_var(file, variable++, all.data()); };
      check(std::visit(put, array.values));
    }
    file.close();
  }

  void read(const std::string& path, std::span<Array> arrays) {
    nc::File file = open_file(path);
    for (Array& array : arrays) {
      int variable = 0;
      check(nc_inq_varid(file, array.name.c_str(), &variable));
      const auto get = [&](auto& box) {
        return nc_get_vara(file, variable, array.start.data(), array.count.data(), box.data());
      };
      check(std::visit(get, array.values));
    }
    file.close();
  }

  serbench::Value contents(const std::string& path) { return nc::contents(open_file(path)); }

 private:
  std::vector<int> dimensions_;
};

serbench::Facts facts(std::vector<std::string> claims, std::vector<std::string> options) {
  const std::string_view version = nc_inq_libvers();
  return {.version = std::string(version.substr(0, version.find(' '))),
          .claims = std::move(claims),
          .options = std::move(options),
          .writer = "nc__create, nc_def_var, nc_put_var",
          .reader = "nc__open, nc_get_vara",
          .reuses_result = true,
          .exceptions = {{.reason = "nc_open copies up to the first 4 MiB of a file, whatever is "
                                    "then selected"}}};
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(
      argc, argv,
      {serbench::file_row<Netcdf<NC_CLOBBER>>(
           "netcdf-classic", facts({"classic", "64-bit-offset"}, {"NC_NOFILL", "64 KiB buffer"})),
       serbench::file_row<Netcdf<NC_NETCDF4>>("netcdf-4", facts({"netcdf-4"}, {"NC_NOFILL"}))});
}
