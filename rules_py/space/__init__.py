"""Space: feet on the floor."""

from rules_py.space import floor, marching
from rules_py.space.floor import *
from rules_py.space.marching import *

__all__ = []
__all__ += floor.__all__
__all__ += marching.__all__
