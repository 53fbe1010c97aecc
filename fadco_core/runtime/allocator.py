"""Control glibc's allocator. With another C library, these functions do nothing."""

import ctypes
import platform
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def configure_allocator() -> None:
    """Make glibc reuse large blocks. By default it returns each to the system and faults its pages in again."""
    if library := _load_glibc():
        library.mallopt(_M_MMAP_MAX, 0)
        library.mallopt(_M_TRIM_THRESHOLD, 1 << 30)


def release_free_memory() -> None:
    """Return free pages to the system. Between batches, this keeps fragmentation from accumulating."""
    if library := _load_glibc():
        library.malloc_trim(0)


@cache
def _load_glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
