#include "build/templates/spelling.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace serbench {
namespace {

class Speller {
 public:
  explicit Speller(const std::map<std::string, std::string>& spelling) : spelling_(&spelling) {}

  void spell_message(Json& message) {
    for (Json& field : message.at("fields")) {
      spell_element(field.at("element"));
      field["type"] = spell_field(field);
    }
    if (message.at("kind") == "wrapper") {
      message["type"] = wrappers_[message.at("name")] = message.at("fields").front().at("type");
    } else {
      message["type"] = fill("message", message.at("name"));
    }
  }

  void spell_element(Json& element) const {
    const std::string name = element.at("name");
    const bool wrapper = element.at("kind") == "message" && wrappers_.contains(name);
    element["type"] = wrapper ? wrappers_.at(name) : fill(element.at("kind"), name);
    element["wrapper"] = wrapper;
  }

 private:
  std::string fill(const std::string& key, const std::string& inner) const {
    return spelling_->contains(key) ? boost::replace_all_copy(spelling_->at(key), "{}", inner)
                                    : inner;
  }

  std::string spell_field(const Json& field) const {
    const std::string shape = field.at("shape");
    const std::string kind = field.at("element").at("kind");
    std::string element = field.at("element").at("type");
    if (shape == "single") {
      return element;
    }
    const std::string special = shape + " " + kind;
    return fill(spelling_->contains(special) ? special : shape, fill("boxed " + kind, element));
  }

  const std::map<std::string, std::string>* spelling_;
  std::map<std::string, std::string> wrappers_;
};

}  // namespace

void add_spellings(Json& context, const std::map<std::string, std::string>& spelling) {
  Speller speller(spelling);
  for (const char* list : {"messages", "structs"}) {
    for (Json& message : context.at(list)) {
      speller.spell_message(message);
    }
  }
  for (const char* list : {"roots", "enums"}) {
    for (Json& element : context.at(list)) {
      speller.spell_element(element);
    }
  }
}

}  // namespace serbench
