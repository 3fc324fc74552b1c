"""The formats that can be read. Each has a module here, which is loaded when a file needs it."""

from typing import NamedTuple


class Format(NamedTuple):
    reader: str
    """The module, and the name in it that takes a `Storage`."""
    suffixes: tuple[str, ...]
    signature: bytes = b""
    """A pattern for first bytes that outweigh the suffix."""
    opening: bytes = b""
    """A pattern for first bytes that count where the suffix says nothing."""


# Comments and rows of zeros, then a target and pairs of an index and a value.
_LIBSVM_START = (
    rb"(?:\s|#[^\r\n]*+|[-+.\d]++[ \t]*+[\r\n])*+"
    rb"[-+.\deE]++(?:[ \t]++qid:\d++)?(?:[ \t]++(?:0|[1-9]\d*+):(?!0\d)[-+.\deE]++)++[ \t]*+(?:[#\r\n]|\Z)"
)

FORMATS = {
    "csv": Format("delimited.DelimitedTable", (".csv",)),
    "tsv": Format("delimited.open_tsv", (".tsv", ".tab")),
    "jsonl": Format("jsonl.open_jsonl", (".jsonl", ".json", ".ndjson"), opening=rb'\s*(?:\[\s*)?\{\s*["}]'),
    "parquet": Format("parquet.ParquetTable", (".parquet", ".pq"), rb"PAR1\x15"),
    "xlsx": Format("xlsx.WorkbookTable", (".xlsx",), rb"PK\x03\x04"),
    "arff": Format("arff.ArffTable", (".arff",), rb"(?i)(?:\s|%[^\n]*+)*+@relation\s"),
    "libsvm": Format("libsvm.LibsvmTable", (".libsvm", ".svm", ".svmlight"), _LIBSVM_START),
    "npy": Format("npy.open_npy", (".npy",), rb"\x93NUMPY"),
}
