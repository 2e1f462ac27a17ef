// ADIOS2's BP5 engine: one step from one writer, and SetSelection for the window.
#include "contents.hpp"

namespace {

using serbench::Array;

// No threads, no profile beside the data, no minimum and maximum, and no copy of a deferred array.
adios2::Params parameters() {
  return {{"Threads", "1"},   {"MetadataThreads", "1"}, {"AsyncOpen", "false"},
          {"Profile", "Off"}, {"StatsLevel", "0"},      {"MinDeferredSize", "0"}};
}

class Adios2 {
 public:
  using Error = std::exception;

  explicit Adios2(std::span<const Array> arrays) {
    for (const Array& array : arrays) {
      const auto define = [&]<class N>(const std::vector<N>& /*all*/) {
        writer_.DefineVariable<N>(array.name, array.shape, array.start, array.count,
                                  adios2::ConstantDims);
      };
      std::visit(define, array.values);
    }
  }

  void write(const std::string& path, std::span<const Array> arrays) {
    adios2::Engine engine = writer_.Open(path, adios2::Mode::Write);
    engine.BeginStep();
    for (const Array& array : arrays) {
      std::visit([&](const auto& all) { engine.Put(array.name, all.data()); }, array.values);
    }
    engine.EndStep();
    engine.Close();
  }

  void read(const std::string& path, std::span<Array> arrays) {
    adios2::Engine engine = reader_.Open(path, adios2::Mode::ReadRandomAccess);
    for (Array& array : arrays) {
      const auto get = [&]<class N>(std::vector<N>& box) {
        adios2::Variable<N> variable = reader_.InquireVariable<N>(array.name);
        variable.SetSelection({array.start, array.count});
        engine.Get(variable, box.data());
      };
      std::visit(get, array.values);
    }
    engine.PerformGets();
    engine.Close();
    reader_.RemoveAllVariables();
  }

  // An IO of its own, since one whose engine has failed cannot open that name again.
  serbench::Value contents(const std::string& path) {
    adios2::ADIOS adios;
    adios2::IO io = declare(adios, "contents");
    adios2::Engine engine = io.Open(path, adios2::Mode::ReadRandomAccess);
    serbench::Value variables = bp::contents(io, engine);
    engine.Close();
    return variables;
  }

 private:
  static adios2::IO declare(adios2::ADIOS& adios, const std::string& name) {
    adios2::IO io = adios.DeclareIO(name);
    io.SetEngine("BP5");
    io.SetParameters(parameters());
    return io;
  }

  adios2::ADIOS adios_;
  adios2::IO writer_ = declare(adios_, "writer");
  adios2::IO reader_ = declare(adios_, "reader");
};

}  // namespace

int main(int argc, char** argv) {
  serbench::Facts facts{
      .version = serbench::dotted(ADIOS2_VERSION_MAJOR, ADIOS2_VERSION_MINOR, ADIOS2_VERSION_PATCH),
      .claims = {"bp5"},
      .writer = "IO::Open, Engine::Put, Engine::Close",
      .reader = "IO::Open, Variable::SetSelection, Engine::Get",
      .reuses_result = true,
  };
  for (const auto& [name, value] : parameters()) {
    facts.options.push_back(std::string(name).append("=").append(value));
  }
  return serbench::serve(
      argc, argv, {serbench::file_row<Adios2, serbench::Storage::kFolder>("adios2-bp5", facts)});
}
