"""Takes all of the text out of a file, seen or unseen, and says where each piece of it stands."""

from residual_guard.documents.builder import Allowance
from residual_guard.documents.document import Document
from residual_guard.documents.reading import BinaryFile, FileSource, read_attached, read_file

__all__ = ["Allowance", "BinaryFile", "Document", "FileSource", "read_attached", "read_file"]
