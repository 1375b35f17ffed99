"""Touch: tiles and size categories."""

from rules_py.touch import numbers, sizes, threats
from rules_py.touch.numbers import *
from rules_py.touch.sizes import *
from rules_py.touch.threats import *

__all__ = []
__all__ += numbers.__all__
__all__ += sizes.__all__
__all__ += threats.__all__
