from sovneg.core.base import Frozen, InputError, explain, unknown

__all__ = ["Frozen", "InputError", "explain", "unknown"]
