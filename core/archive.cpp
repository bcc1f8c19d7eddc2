#include "core/archive.hpp"

#include <boost/archive/detail/archive_serializer_map.hpp>
#include <boost/archive/impl/archive_serializer_map.ipp>

// Boost looks up the serialisers of pointers in one map per archive class.
template class boost::archive::detail::archive_serializer_map<sensemble::OutputArchive>;
template class boost::archive::detail::archive_serializer_map<sensemble::InputArchive>;
