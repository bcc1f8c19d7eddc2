// The three functions that GCC 16 calls and that libstdc++ 12 lacks. With them the packages run on
// systems without GCC 16, as scripts/package checks. Linking libstdc++ statically instead would put
// two copies, with clashing locales, into a Python process.

#include <exception>
#include <ios>
#include <string>

#ifdef __GLIBCXX__
#include <cxxabi.h>

template void std::basic_string<char>::_M_replace_cold(char*, size_t, const char*, size_t, size_t);

extern "C" [[noreturn]] void __cxa_call_terminate(void* exception) noexcept {
  if (exception != nullptr) abi::__cxa_begin_catch(exception);
  std::terminate();
}

namespace sensemble {

// <iostream> names this function to demand a library that sets up the standard streams itself.
void streams_are_set_up() asm("_ZSt21ios_base_library_initv");
void streams_are_set_up() {}
static const std::ios_base::Init kStreams;

}  // namespace sensemble
#endif
