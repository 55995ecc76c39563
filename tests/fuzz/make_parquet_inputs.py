"""Write inputs/parquet/*.parquet with pyarrow, an independent writer.

ParquetTest.cpp knows the values of the table below.
"""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

FOLDER = Path(__file__).parent / "inputs" / "parquet"
ROWS = range(90)
TABLE = pa.table({
    "id": [None if i % 13 == 5 else f"é{i % 40}" for i in ROWS],
    "count": pa.array([4_000_000_000 + i // 20 for i in ROWS], pa.uint32()),
    "offset": pa.array([-i for i in ROWS], pa.int64()),
    "x": [None if i % 7 == 0 else i / 4 for i in ROWS],
    "y": pa.array([i / 2 for i in ROWS], pa.float32()),
    "kept": [i % 3 == 0 for i in ROWS],
})


def write(name, table=TABLE, **options):
    pq.write_table(table, FOLDER / f"{name}.parquet", store_schema=False,
                   write_statistics=False, row_group_size=64,
                   data_page_size=64, write_batch_size=32, **options)


required = pa.schema(field.with_nullable(field.name in ("id", "x"))
                     for field in TABLE.schema)
write("valid_plain", TABLE.cast(required), compression="none",
      use_dictionary=False)
write("valid_dictionary_v2", compression="none", data_page_version="2.0")
write("valid_snappy", compression="snappy", dictionary_pagesize_limit=64)
write("valid_gzip", compression="gzip", use_dictionary=False)
write("valid_zstd_v2", compression="zstd", data_page_version="2.0")
write("brotli", TABLE.select(["x"]), compression="brotli")
write("delta", TABLE.select(["offset"]), use_dictionary=False,
      column_encoding="DELTA_BINARY_PACKED")
write("valid_nested", pa.table({"list": [[1], [2, 3]]}))
