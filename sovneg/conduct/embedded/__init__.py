"""The embedded reader: two small encoders and arithmetic, on a CPU. `docs/reader.md` describes the method."""

from sovneg.conduct.embedded.reader import EmbeddedReader

__all__ = ["EmbeddedReader"]
