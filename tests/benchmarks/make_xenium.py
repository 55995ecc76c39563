"""Write a simulated Xenium run for `benchmark_window xenium FOLDER`.

Usage: make_xenium.py FOLDER [CELLS]
Each cell has 100 transcripts. Needs numpy, scipy, pyarrow and h5py.
"""

import sys
from pathlib import Path

import h5py
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from scipy import sparse

GENES, TYPES, EACH, CORNERS = 300, 12, 100, 13

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
count = int(sys.argv[2]) if len(sys.argv) > 2 else 500_000
random = np.random.default_rng(1)
side = int(count ** 0.5) + 1
x = 12 * (np.arange(count) % side + random.uniform(-0.3, 0.3, count) + 1)
y = 12 * (np.arange(count) // side + random.uniform(-0.3, 0.3, count) + 1)
niche = np.digitize(np.sin(x / 400) + np.cos(y / 300), [-1, 0, 1])
types = np.where(random.random(count) < 0.6,
                 3 * niche + random.integers(3, size=count),
                 random.integers(TYPES, size=count))
ids = np.char.add(np.arange(count).astype(str), "-1")
names = pa.array([f"G{gene}" for gene in range(GENES)])
pq.write_table(pa.table({"cell_id": ids, "x_centroid": x, "y_centroid": y}),
               folder / "cells.parquet")
(folder / "types.csv").write_text("cell_id,type\n" + "".join(
    f"{cell},T{kind}\n" for cell, kind in zip(ids, types)))

angles = np.linspace(0, 2 * np.pi, CORNERS)
for name, radius in ("cell", 5), ("nucleus", 2.5):
    pq.write_table(pa.table({
        "cell_id": np.repeat(ids, CORNERS),
        "vertex_x": (x[:, None] + radius * np.cos(angles)).ravel()
        .astype("f4"),
        "vertex_y": (y[:, None] + radius * np.sin(angles)).ravel()
        .astype("f4"),
    }), folder / f"{name}_boundaries.parquet")

blocks = []
writer = None
for first in range(0, count, 10_000):
    cells = np.repeat(np.arange(first, min(count, first + 10_000)), EACH)
    genes = np.where(random.random(cells.size) < 0.6,
                     25 * types[cells] + random.integers(25, size=cells.size),
                     random.integers(GENES, size=cells.size))
    blocks.append(sparse.csr_matrix(
        (np.ones(cells.size, "i4"), (cells - first, genes))))
    table = pa.table({
        "feature_name": names.take(genes),
        "x_location": random.normal(x[cells], 2).astype("f4"),
        "y_location": random.normal(y[cells], 2).astype("f4"),
        "qv": random.uniform(20, 40, cells.size).astype("f4")})
    writer = writer or pq.ParquetWriter(folder / "transcripts.parquet",
                                        table.schema)
    writer.write_table(table)
writer.close()

matrix = sparse.vstack(blocks)
with h5py.File(folder / "cell_feature_matrix.h5", "w") as file:
    for key in "data", "indices", "indptr":
        file.create_dataset(f"matrix/{key}", data=getattr(matrix, key),
                            compression="gzip", shuffle=True)
    file["matrix/barcodes"] = ids.astype("S")
    for key in "id", "name":
        file[f"matrix/features/{key}"] = np.array(names.to_pylist(), "S")
