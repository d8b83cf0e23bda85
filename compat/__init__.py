"""The paths and names of earlier releases. Each still works, with a `DeprecationWarning`.

Importing any package installs a hook that serves the old module paths, and that adds the old
names to today's modules as they load. Nothing else in the project may use one.
"""

import functools
import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from compat import _members
from compat._members import MEMBERS
from compat._names import MOVED, NAMES, PARAMETERS
from compat._warning import warn


def restore(name: str) -> None:
    """Add its old names to a module that has just been run."""
    module: Any = sys.modules[name]
    for class_name, members in MEMBERS.get(name, {}).items():
        today = getattr(module, class_name)
        for key, member in vars(members if isinstance(members, type) else members(today)).items():
            if inspect.isfunction(member) or isinstance(member, property):
                setattr(today, key, member)
    if name in PARAMETERS:
        _accept_old_parameters(module, name)
    if name in NAMES:
        module.__getattr__ = functools.partial(_old_name, name)


def _old_name(module: str, name: str) -> Any:
    if not (new := NAMES[module].get(name)):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    if callable(new):
        warn(name)
        return _made_once(new)
    warn(name, new)
    return resolve_name(new if ":" in new else f"{module}:{new}")


@functools.cache
def _made_once(make: Callable[[], Any]) -> Any:
    return make()


def _accept_old_parameters(owner: Any, module: str) -> None:
    """In the public functions and methods that a module defines, and not in those it imports."""
    for key, member in list(vars(owner).items()):
        own = getattr(member, "__module__", None) in (module, _members.__name__)
        if own and isinstance(member, type):
            _accept_old_parameters(member, module)
        elif own and inspect.isfunction(member) and (key == "__init__" or key[0] != "_"):
            setattr(owner, key, _with_old_parameters(member, PARAMETERS[module]))


def _with_old_parameters(function: Any, old_names: dict[str, str]) -> Any:
    signature = inspect.signature(function)
    renamed = {old: new for new, old in old_names.items() if new in signature.parameters}
    if not renamed:
        return function

    def translated(kwargs: dict[str, Any]) -> dict[str, Any]:
        if not kwargs:
            return kwargs
        for old in renamed.keys() & kwargs.keys():
            warn(f"the parameter {old}", renamed[old])
        return {renamed.get(name, name): value for name, value in kwargs.items()}

    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **translated(kwargs))

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **translated(kwargs))

    wrapper: Any = call_async if inspect.iscoroutinefunction(function) else call
    functools.update_wrapper(wrapper, function)
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    wrapper.__signature__ = signature.replace(
        parameters=[each.replace(name=old_names.get(each.name, each.name)) for each in parameters]
    )
    return wrapper


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if new := MOVED.get(self.name):
            warn(self.name, new)
            sys.modules[self.name] = import_module(new)
        else:
            super().exec_module(module)
            restore(self.name)


class _Finder:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Loader(name, __file__))
        # `bot` and `settings` may be imported before this hook is, so they call `restore` instead.
        changed = "." in name and (name in NAMES or name in MEMBERS or name in PARAMETERS)
        if changed and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Loader(name, spec.origin)
            return spec
        return None


sys.meta_path.insert(0, _Finder())
