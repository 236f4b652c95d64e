#include "lab/train/labels.hpp"

#include <cmath>
#include <fstream>

#include "base/bytes.hpp"
#include "records/record.hpp"
#include "records/writer.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::uint32_t kMark = 0x314c4e50;  // "PNL1".

constexpr float kPolicyUnit = 65535;
constexpr float kOwnershipUnit = 127;

struct Header {
  std::uint32_t mark;
  std::uint32_t bytes;
};

struct Figures {
  std::int32_t move_count;
  float komi;
  float win_rate;
  float lead;
};

LabelledGame decode(std::string_view bytes) {
  ByteReader reader{bytes};
  const sgf::Record record =
      sgf::read_record(std::string{reader.take_bytes(reader.take<std::uint32_t>())});
  LabelledGame labelled{sgf::replay(record, record.rules.value_or(kChinese)), {}};
  const int area = record.size.area();
  while (!reader.is_at_end()) {
    const auto [move_count, komi, win_rate, lead] = reader.take<Figures>();
    Label label{move_count, Score{komi}, win_rate, Score{lead}, {}, {}};
    for (const float root : reader.take_vector<std::uint16_t>(area + 1)) {
      label.policy.push_back(root * root / (kPolicyUnit * kPolicyUnit));
    }
    for (const float owner : reader.take_vector<std::int8_t>(area)) {
      label.ownership.push_back(owner / kOwnershipUnit);
    }
    labelled.labels.push_back(std::move(label));
  }
  return labelled;
}

}  // namespace

void append_targets(std::string& bytes, const Label& label) {
  for (const float share : label.policy) {
    append_bytes(bytes, static_cast<std::uint16_t>(std::lround(std::sqrt(share) * kPolicyUnit)));
  }
  for (const float owner : label.ownership) {
    append_bytes(bytes, static_cast<std::int8_t>(std::lround(owner * kOwnershipUnit)));
  }
}

std::string encode(const LabelledGame& labelled) {
  const std::string record = sgf::write_record(labelled.game, {});
  std::string body;
  append_bytes(body, static_cast<std::uint32_t>(record.size()));
  body += record;
  for (const Label& label : labelled.labels) {
    append_bytes(body, Figures{label.move_count, static_cast<float>(label.komi.points()),
                               label.win_rate, static_cast<float>(label.lead.points())});
    append_targets(body, label);
  }
  std::string bytes;
  append_bytes(bytes, Header{kMark, static_cast<std::uint32_t>(body.size())});
  return bytes + body;
}

void for_each_labelled_game(const std::string& path,
                            const std::function<void(LabelledGame)>& visit) {
  std::ifstream file{path, std::ios::binary};
  if (!file) throw InputError{path + ": cannot be opened"};
  std::string bytes;
  const auto read = [&](std::size_t count) {
    bytes.resize(count);
    return static_cast<bool>(file.read(bytes.data(), static_cast<std::streamsize>(count)));
  };
  while (read(sizeof(Header))) {
    const auto header = ByteReader{bytes}.take<Header>();
    if (header.mark != kMark) throw InputError{path + ": not a file of labels"};
    if (read(header.bytes)) visit(decode(bytes));
  }
}

}  // namespace ponnuki::lab
