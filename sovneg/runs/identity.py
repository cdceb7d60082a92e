"""A hash of a function or class that a user gave as a model, which tells one version of it from another.

It covers the source, the user's own base classes, and the values that the code was made with: a partial's arguments,
an object's attributes, a closure. In a notebook it also covers the notebook's functions and classes that it names.
"""

import hashlib
import inspect
import re
import weakref
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, MethodType
from typing import Any

from sovneg.llm.reloading import is_own

_DEEPEST = 8
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")

# By the id of a living object: what was found when it was first seen.
_first_seen: dict[int, dict[Hashable, str]] = {}


def definition(code: Callable[..., Any]) -> Any:
    """The function or class that the user wrote, behind a partial or a callable object."""
    while isinstance(code, partial):
        code = code.func
    return code if hasattr(code, "__name__") else type(code)


def identity(code: Callable[..., Any]) -> str:
    return _digest(_describe(code, ()))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _describe(value: Any, path: tuple[int, ...]) -> str:
    """`path` holds the ids of the objects on the way here."""
    if value is None or isinstance(value, str | bytes | int | float):
        return repr(value)
    if id(value) in path or len(path) > _DEEPEST:
        return "..."
    inner = partial(_describe, path=(*path, id(value)))
    if isinstance(value, Mapping):
        return str(sorted(f"{inner(key)}: {inner(item)}" for key, item in list(value.items())))
    if isinstance(value, list | tuple | set | frozenset):
        return str((list if isinstance(value, list | tuple) else sorted)(map(inner, list(value))))
    if isinstance(value, partial):
        return inner(value.func) + _once(value, "values", lambda: inner((value.args, value.keywords)))
    if isinstance(value, MethodType):
        return inner(value.__func__) + inner(value.__self__)
    if isinstance(value, FunctionType) and is_own(value.__module__):
        return _function(value, inner)
    if isinstance(value, type) and is_own(value.__module__):
        return _class(value, inner)
    if is_own(type(value).__module__):
        held = _once(value, "values", lambda: inner(state) if (state := object.__getstate__(value)) else "")
        return inner(type(value)) + held
    wrapped = inspect.getattr_static(value, "__wrapped__", None)
    return inner(value.__wrapped__) if wrapped else _ADDRESS.sub("", repr(value))


def _function(function: FunctionType, describe: Callable[[Any], str]) -> str:
    code = function.__code__
    text = _once(code, "source", lambda: _source(code) or _compiled(code))
    if "<" in code.co_qualname and (values := list(_made_with(function))):  # nested, or a lambda
        text += _once(function, "values", lambda: describe(values))
    if "__file__" not in function.__globals__:
        named = (function.__globals__.get(name) for name in _names(code))
        beside = [one for one in named if isinstance(one, FunctionType | type | partial)]
        text += "".join(_digest(describe(one)) for one in beside if definition(one).__module__ == function.__module__)
    return text


def _class(kind: type, describe: Callable[[Any], str]) -> str:
    members = {name: one for name, one in vars(kind).items() if callable(one) or not name.startswith(("__", "_abc"))}
    members = {name: getattr(one, "fget", None) or getattr(one, "__func__", one) for name, one in members.items()}
    # IPython's autoreload changes a class in place.
    version = tuple(getattr(one, "__code__", id(one)) for one in members.values())
    text = "" if "<" in kind.__qualname__ else _once(kind, version, lambda: _source(kind))
    if not text:  # Python keeps no source of a notebook's class, only of its methods
        methods = {name: one for name, one in members.items() if isinstance(one, FunctionType)}
        values = {name: one for name, one in members.items() if name not in methods}
        text = describe(methods) + _once(kind, tuple(methods.values()), lambda: describe(values))
    return text + "".join(describe(base) for base in kind.__bases__ if is_own(base.__module__))


def _once(owner: object, what: Hashable, find: Callable[[], str]) -> str:
    """What was true of the object at first. Playing may fill its lists, and its file may be edited while it lives."""
    if id(owner) not in _first_seen:
        try:
            weakref.finalize(owner, _first_seen.pop, id(owner), None)
        except TypeError:
            return find()
    found = _first_seen.setdefault(id(owner), {})
    return found[what] if what in found else found.setdefault(what, find())


def _made_with(function: FunctionType) -> Iterator[Any]:
    yield from function.__defaults__ or ()
    yield from (function.__kwdefaults__ or {}).values()
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not assigned yet
            yield cell.cell_contents


def _source(code: CodeType | type) -> str:
    try:
        return inspect.getsource(code)
    except (OSError, TypeError):
        return ""


def _compiled(code: CodeType) -> str:
    constants = [_compiled(one) if isinstance(one, CodeType) else _describe(one, ()) for one in code.co_consts]
    return repr((code.co_code, code.co_names, constants))


def _names(code: CodeType) -> list[str]:
    nested = [name for one in code.co_consts if isinstance(one, CodeType) for name in _names(one)]
    return list(dict.fromkeys([*code.co_names, *nested]))
