#include "core/encoding.hpp"

#include <algorithm>

#include <unicode/locid.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"

namespace sensemble {
namespace {

icu::LocalUConverterPointer open_converter(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
  if (U_FAILURE(status) != 0) {
    throw Error("unknown encoding '{}'; pass --encoding with a name like UTF-8 or latin1", name);
  }
  return converter;
}

/// On failure `output` holds what came before the fault.
bool convert(std::string_view input, const std::string& from, const std::string& to,
             std::string& output) {
  const auto source = open_converter(from);
  const auto target = open_converter(to);
  for (size_t room = input.size() + input.size() / 8 + 16;; room *= 2) {
    room = std::min<size_t>(room, INT32_MAX);  // the most that ICU takes
    if (room == output.size()) throw Error("the text is over 2 GiB in {}; split the file", to);
    output.resize(room);
    const char* read = input.empty() ? "" : &input.front();
    char* written = output.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(target.getAlias(), source.getAlias(), &written, written + room, &read,
                   read + input.size(), nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) continue;
    output.resize(static_cast<size_t>(written - output.data()));
    return U_SUCCESS(status) != 0;
  }
}

}  // namespace

void unify_line_ends(std::string& text) {
  size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

std::string decode_verbatim(std::string_view bytes, const std::string& encoding,
                            const std::string& file, size_t first_line) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t mark_size = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()),
                                                   &mark_size, &status);
  const std::string name = marked != nullptr ? marked : encoding.empty() ? "UTF-8" : encoding;

  std::string text;
  const bool valid = convert(bytes.substr(static_cast<size_t>(mark_size)), name, "UTF-8", text);
  if (valid && !text.contains('\0')) return text;

  unify_line_ends(text);
  const size_t fault = text.find('\0');
  const auto line_ends = std::ranges::count(std::string_view(text).substr(0, fault), '\n');
  const Place place{file, static_cast<size_t>(line_ends) + first_line};
  if (bytes.contains('\0')) {
    place.fail("this is binary data, not {} text; pass a text file, or set --encoding", name);
  }
  place.fail("this is not valid {}; name the file's encoding, as in --encoding latin1", name);
}

std::string decode(std::string_view bytes, const std::string& encoding, const std::string& file,
                   size_t first_line) {
  std::string text = decode_verbatim(bytes, encoding, file, first_line);
  unify_line_ends(text);
  return text;
}

std::string read_text(const std::string& path, const std::string& encoding) {
  return decode(read_file(path), encoding, display_name(path));
}

void refuse_utf16_stream(std::string_view start, const std::string& file) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
    Place{file}.fail("UTF-16 cannot be read as a stream; save the file as UTF-8");
}

void read_text_in_pieces(InputFile& file, const std::string& encoding,
                         const std::function<void(std::string_view, size_t)>& take) {
  size_t line = 1;
  read_in_pieces(file, [&](std::string_view bytes) {
    if (line == 1) refuse_utf16_stream(bytes, file.name());
    const std::string text = decode(bytes, encoding, file.name(), line);
    take(text, line);
    line += static_cast<size_t>(std::ranges::count(text, '\n'));
  });
}

std::string encode(std::string_view text, const std::string& encoding) {
  std::string bytes;
  if (!convert(text, "UTF-8", encoding, bytes)) {
    throw Error("the output has a character that {} lacks; use --format jsonl", encoding);
  }
  return bytes;
}

int32_t first_code_point(std::string_view text) {
  UChar32 code = 0;
  size_t at = 0;
  if (!text.empty()) U8_NEXT(text, at, text.size(), code);
  return code;
}

std::string first_upper(std::string_view text) {
  const std::string_view first = prefix(text, 1);
  std::string result;
  icu::UnicodeString::fromUTF8(first).toUpper(icu::Locale::getRoot()).toUTF8String(result);
  return result.append(text.substr(first.size()));
}

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

}  // namespace sensemble
