"""Knowing a user's loss function again, so that a run is never resumed with another."""

import dis
import inspect
from collections.abc import Mapping
from functools import partial
from types import CodeType
from typing import Any


def function_name(function: object) -> str:
    if isinstance(function, partial):
        return function_name(function.func)
    return str(getattr(function, "__qualname__", type(function).__qualname__))


def definition(function: Any) -> object:
    """What tells functions of one name apart: their code, and the numbers and words that it reads.

    It has no line numbers or addresses, so it is the same in every process.
    """
    if isinstance(function, partial):
        given = *function.args, *sorted(function.keywords.items())
        return definition(function.func), _constants(given, {})
    is_object = not inspect.isroutine(function)
    call = getattr(function, "forward", function.__call__) if is_object else function
    if not hasattr(call, "__code__"):
        return None
    named = getattr(getattr(call, "__self__", None), "__dict__", {}) | (call.__kwdefaults__ or {})
    named.update(inspect.getclosurevars(call).nonlocals)
    return _constants((call, call.__defaults__, *sorted(named.items())), call.__globals__)


def _constants(value: object, scope: Mapping[str, object]) -> object:
    """A function stands for its code and what that reads from `scope`, in comprehensions too."""
    if isinstance(code := getattr(value, "__code__", value), CodeType):
        names = [op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL"]
        read = _constants(tuple(map(scope.get, names)), {})  # no deeper, as it may call itself
        return code.co_code, code.co_names, _constants(code.co_consts, scope), read
    if isinstance(value, tuple):
        return tuple(_constants(each, scope) for each in value)
    return value if isinstance(value, int | float | str) else type(value).__name__
