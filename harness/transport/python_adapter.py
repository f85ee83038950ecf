"""Imports a Python function, class or object, and makes an adapter of it."""

import copy
import dis
import importlib
import importlib.util
import inspect
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from harness.contract.errors import ContractError, did_you_mean
from harness.contract.protocol import DEFAULT_FEATURES, OPERATIONS, SUPPORTED, Request, ops_of_a_function
from harness.transport.adapter import Traits
from harness.transport.adapter_code import python_code
from harness.transport.adapter_format import PARTS_OF_MEMBERS
from harness.transport.call_threads import CallThreads
from harness.transport.deadline import Cutoff, Deadline, RateLimit
from harness.transport.failure import Failure
from harness.transport.native import NativeAdapter
from harness.transport.printed import hide_printed, holding_printed
from harness.transport.wire import Answer

# Loading may include a model, so a short --timeout does not apply to it.
_SECONDS_TO_LOAD = 600.0
# A dry run assumes these values for attributes that only an instance has, so that it leaves no scenario out.
_ASSUMED = {"supports": SUPPORTED, "concurrency": 2, "actions": None, "lacks": None}


def open_python(
    load: Callable[[], object],
    traits: Traits,
    *,
    options: dict[str, Any] | None = None,
    concurrency: int | None = None,
    supports: Iterable[str] | None = None,
    rate_limit: float | None = None,
    constructs: bool = True,
    is_users: bool = True,
) -> NativeAdapter:
    """`concurrency` and `supports`, where given, outrank the attributes of what `load` returns.

    Without `constructs`, a class is only inspected, and the adapter is good for nothing but its traits.
    `is_users` is false for the reference memory, whose code is the harness's own.
    """

    def build() -> dict[str, Callable[[Request], object]]:
        """Runs on the adapter's thread."""
        try:
            target = load()
            if inspect.isclass(target) and not constructs:
                system, guessed = _stand_in_for(target)
                given = {"supports": supports, "concurrency": concurrency}
                traits.guessed = frozenset(name for name in guessed if given.get(name) is None)
            else:
                system = _instance(target, options or {})
            claimed = _known(system, "supports", SUPPORTED) if supports is None else supports
            traits.supports = frozenset(DEFAULT_FEATURES if claimed is None else claimed)
            traits.model = traits.model if is_users else getattr(system, "model", None)
            traits.lacks |= _known(system, "lacks", PARTS_OF_MEMBERS) or frozenset()
            if isinstance(leaves := getattr(system, "leaves", None), str):
                traits.leaves = traits.leaves or leaves
            methods = _methods(system, traits.supports)
            traits.ops = frozenset(methods)
            traits.concurrency = concurrency or _concurrency(system)
            traits.actions = _names(system, "actions") if "action" in methods else frozenset()
        except ContractError as error:
            raise Failure("exception", str(error)) from None  # any other error would be blamed on the user's code
        return methods

    if is_users:
        hide_printed(traits.secrets)
    threads = CallThreads()
    traits.code = python_code() if is_users else None
    try:
        try:
            methods = threads.call(build, Deadline(max(traits.timeout, _SECONDS_TO_LOAD), Cutoff()))
        finally:
            traits.secrets.add_from_environment()  # again, since the adapter may have loaded a .env file
    except Failure as failure:
        threads.close()
        shown = replace(failure, detail=traits.secrets.hide(failure.detail))  # before a long detail is cut
        raise ContractError(traits.secrets.hide(f"cannot load the adapter {traits.name}: {shown}")) from None

    threads.may_grow = traits.concurrency > 1
    if any(map(_is_async, methods.values())):
        threads.start_loop()
    limit = RateLimit(rate_limit)

    def deliver(request: Request, deadline: Deadline) -> Answer:
        limit.wait_turn(deadline)
        # A copy, so that a callable that changes its argument cannot change the scenario.
        own = copy.deepcopy(request)
        try:
            with holding_printed() if is_users and request["op"] == "setup" else nullcontext():
                reply = threads.call(lambda: methods[request["op"]](own), deadline)
                traits.learn_secrets(request, reply)
        except Failure as failure:
            _show(traits, request, "no reply")
            traits.took_reply_for(failure)
            raise
        _show(traits, request, reply)
        return Answer(reply, "")

    return NativeAdapter(traits, deliver, threads.close)


def source_of(target: str, folder: Path) -> bytes:
    """The code of a target that is a file. Finding a module's file would run the code of its package."""
    place, _ = _split_target(target, folder)
    return place.read_bytes() if isinstance(place, Path) else b""


def import_target(target: str, folder: Path) -> object:
    """Imports what `path/file.py:name` or `package.module:name` names."""
    place, name = _split_target(target, folder)
    # The folder goes on sys.path, as it does for a script, so that an adapter can import its siblings.
    if (home := str((place.parent if isinstance(place, Path) else folder).resolve())) not in sys.path:
        sys.path.insert(0, home)
    found: object = _import_file(place.resolve()) if isinstance(place, Path) else importlib.import_module(place)
    for part in name.split("."):
        if not hasattr(found, part):
            public = [attribute for attribute in dir(found) if not attribute.startswith("_")]
            raise ContractError(f"{place} has no '{name}'.{did_you_mean(part, public)}")
        found = getattr(found, part)
    return found


def _split_target(target: str, folder: Path) -> tuple[Path | str, str]:
    """The target's file or module, and its name."""
    place, _, name = target.rpartition(":")
    is_file = place.lower().endswith(".py")
    if not all(part.isidentifier() for part in name.split(".") + ([] if is_file else place.split("."))):
        raise ContractError(f"'{target}' should look like path/file.py:name or package.module:name.")
    if is_file and not (folder / place).is_file():
        raise ContractError(f"{folder / place}: no such file.")
    return (folder / place if is_file else place), name


def _import_file(path: Path) -> ModuleType:
    name = path.stem
    while name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"  # the name is another module's, which must not be replaced
    spec = importlib.util.spec_from_file_location(name, path)
    if not spec or not spec.loader:
        raise ContractError(f"{path} is not a Python module.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _stand_in_for(adapter: type) -> tuple[object, set[str]]:
    """Reads what a class offers without constructing it, since a constructor may log in or load a model.

    Returns an object with the attributes of the class, and the names of those that only an instance could tell.
    """
    computed = {name for name in _ASSUMED if inspect.isdatadescriptor(inspect.getattr_static(adapter, name, None))}
    computed |= {name for name in _ASSUMED if inspect.ismethoddescriptor(getattr(adapter, name, None))}
    guessed = computed | (_ASSUMED.keys() & set(_assigned_by(adapter)))
    # Without a `probe`, an instance is called as a function, or finds its methods as it runs.
    has_ops = hasattr(adapter, "probe")
    if not has_ops and not any({"__call__", "__getattr__"} & vars(base).keys() for base in adapter.__mro__):
        return SimpleNamespace(), guessed
    stand_in = SimpleNamespace() if has_ops else lambda _request: None
    for name in (*OPERATIONS, *_ASSUMED):
        if name in guessed or hasattr(adapter, name):
            setattr(stand_in, name, _ASSUMED[name] if name in guessed else getattr(adapter, name))
    return stand_in, guessed


def _assigned_by(adapter: type) -> Iterator[str]:
    """The attributes that its methods assign, as in `self.supports = ...`."""
    for base in adapter.__mro__:
        for method in filter(inspect.isfunction, vars(base).values()):
            yield from (each.argval for each in dis.get_instructions(method) if each.opname == "STORE_ATTR")


def _instance(target: object, options: dict[str, Any]) -> object:
    if inspect.isclass(target):
        return target(**options)
    if options:
        raise ContractError("'options' are passed to a class, and this is not one.")
    return target


def _methods(system: Any, supports: frozenset[str]) -> dict[str, Callable[[Request], object]]:
    methods: dict[str, Any] = {op: getattr(system, op) for op in OPERATIONS if callable(getattr(system, op, None))}
    if "probe" in methods:
        return methods
    if callable(system):
        return dict.fromkeys(ops_of_a_function(supports), system)
    raise ContractError("it is not a function, and has no 'probe' method. Wrap it in a class with 'write' and 'probe'.")


def _is_async(method: object) -> bool:
    return inspect.iscoroutinefunction(method) or inspect.iscoroutinefunction(type(method).__call__)


def _concurrency(system: object) -> int:
    value = getattr(system, "concurrency", 1)
    if type(value) is not int or value < 1:
        raise ContractError(f"its 'concurrency' must be a whole number above 0, not {value!r}.")
    return value


def _known(system: object, attribute: str, known: tuple[str, ...]) -> frozenset[str] | None:
    names = _names(system, attribute)
    for name in sorted((names or frozenset()).difference(known)):
        raise ContractError(f"its '{attribute}' has the unknown feature '{name}'.{did_you_mean(name, known)}")
    return names


def _names(system: object, attribute: str) -> frozenset[str] | None:
    value = getattr(system, attribute, None)
    if value is None:
        return None
    if not isinstance(value, str | Iterable):
        raise ContractError(f"its '{attribute}' must be a list of names.")
    return frozenset([value] if isinstance(value, str) else map(str, value))


def _show(traits: Traits, request: Request, reply: object) -> None:
    if not traits.watcher:  # `repr` runs the user's code, so it is called only on demand
        return
    try:
        shown = repr(reply)
    except Exception:
        shown = f"a Python {type(reply).__name__}"
    traits.show_exchange(json.dumps(request, ensure_ascii=False), shown)
