"""The standard `dataclass`, in half the time.

That compiles six methods for each class, which would be half the time that a game takes to load.
Here comparing, hashing and printing are closures, which need no compiling.
"""

import dataclasses
from operator import attrgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
else:

    def dataclass(cls=None, *, frozen=False, eq=True, repr=True):
        def decorate(cls):
            own = set(vars(cls))
            cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made, slowly, from the fields
            cls = dataclasses.dataclass(cls, frozen=frozen, eq=False, repr=False)
            fields = dataclasses.fields(cls)
            compared = attrgetter(*(it.name for it in fields if it.compare))
            hashed = attrgetter(
                *(it.name for it in fields if it.hash or (it.hash is None and it.compare))
            )

            def __eq__(self, other):
                alike = type(other) is type(self)
                return compared(self) == compared(other) if alike else NotImplemented

            def __repr__(self):
                shown = (f"{it.name}={getattr(self, it.name)!r}" for it in fields if it.repr)
                return f"{type(self).__qualname__}({', '.join(shown)})"

            def __hash__(self):
                return hash(hashed(self))

            methods = {"__eq__": __eq__, "__hash__": __hash__ if frozen else None} if eq else {}
            methods |= {"__repr__": __repr__} if repr else {}
            for name in methods.keys() - own:
                setattr(cls, name, methods[name])
            return cls

        return decorate(cls) if cls else decorate
