"""Names the autoencoder features behind a verdict. Needs only numpy."""

from residual_guard.features.vocabulary import Entry, load_vocabulary

__all__ = ["Entry", "load_vocabulary"]
