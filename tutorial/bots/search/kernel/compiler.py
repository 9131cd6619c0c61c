"""The ways in which a kernel function is compiled, and the types of what they are handed."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from tutorial.bots.search import cache

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any  # one element of a structured array, whose fields are attributes
Array: TypeAlias = NDArray[Any]

# Without numba's runtime, arrays are not reference-counted, which would cost more than the work itself.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_njit: Any = numba.njit  # its annotations list only some of its options


def array(dtype: Any, dimensions: int = 1) -> Any:
    return numba.types.Array(numba.from_dtype(np.dtype(dtype)), dimensions, "C")


INTEGER = numba.types.int64
POLICIES = array(np.uint32, 3)  # the packed weights of each
RANDOM = array(np.uint64)


def inner(function: Function) -> Function:
    """Compile a function that only other kernel functions call."""
    return cast(Function, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def shared(function: Function) -> Function:
    """Like `inner`, for a large function: its callers share one copy, which keeps the compile short."""
    return cast(Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def uncached(function: Function) -> Function:
    """Compile, at its first call, a function that Python calls only in training."""
    return cast(Function, _njit(**_OPTIONS)(function))


def entry(*argument_types: Any) -> Callable[[Function], Function]:
    """Compile and cache, at import, a function that Python calls. It releases the GIL."""

    def compile_function(function: Function) -> Function:
        config: Any = numba.config
        usual_folder, config.CACHE_DIR = config.CACHE_DIR, str(cache.folder())
        try:
            return cast(Function, _njit([argument_types], cache=True, nogil=True, **_OPTIONS)(function))
        finally:
            config.CACHE_DIR = usual_folder

    return compile_function
