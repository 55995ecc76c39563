"""Time commands from the file to the result, on resampled real data.

Usage: from_files.py PROGRAM DATA FOLDER

Writes `pbmc3k` as 3,000 and 30,000 cells in several formats, and
`visium_colorectal` once and ten times, into FOLDER. Prints a row for each
command, with its CPU seconds on one thread and its peak memory at both sizes.
Needs h5py, pandas and scipy.
"""

import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import h5py
import numpy as np
import pandas as pd
from scipy import sparse

PROGRAM, DATA, FOLDER = (Path(each).resolve() for each in sys.argv[1:])
MATRIX = "filtered_feature_bc_matrix.h5"
TABLE_GENES = 2000


def resampled(cells, random):
    """Counts by gene and cell, with nine in ten kept; genes; cell types."""
    with h5py.File(DATA / "pbmc3k" / MATRIX) as file:
        group = file["matrix"]
        parts = tuple(group[name][:] for name in ("data", "indices", "indptr"))
        counts = sparse.csc_matrix(parts, shape=group["shape"][:])
        genes = [group["features"][name][:] for name in ("id", "name")]
        barcodes = group["barcodes"][:].astype(str)
    types = pd.read_csv(DATA / "pbmc3k" / "cell_types.csv", index_col=0)
    drawn = random.integers(0, counts.shape[1], cells)
    counts = counts[:, drawn]
    counts.data = random.binomial(counts.data, 0.9).astype(np.int32)
    counts.eliminate_zeros()
    return counts, genes, types.iloc[:, 0].reindex(barcodes).values[drawn]


def write_cells(folder, cells):
    random = np.random.default_rng(1)
    counts, (ids, names), types = resampled(cells, random)
    barcodes = np.array([f"cell{i}" for i in range(cells)])
    donors = random.integers(0, 8, cells)
    pd.DataFrame({"barcode": barcodes, "type": types, "donor": donors,
                  "arm": np.where(donors < 4, "a", "b")}
                 ).to_csv(folder / "labels.csv", index=False)

    with h5py.File(folder / "cells.h5", "w") as file:
        for name, values in {
                "data": counts.data, "indices": counts.indices,
                "indptr": counts.indptr, "shape": counts.shape,
                "barcodes": barcodes.astype("S"), "features/id": ids,
                "features/name": names}.items():
            file.create_dataset("matrix/" + name, data=values,
                                compression="gzip", shuffle=True)

    (folder / "mtx").mkdir()
    entries = counts.tocoo()
    with gzip.open(folder / "mtx/matrix.mtx.gz", "wt", compresslevel=1) as out:
        out.write("%%MatrixMarket matrix coordinate integer general\n")
        print(*counts.shape, counts.nnz, file=out)
        pd.DataFrame({0: entries.row + 1, 1: entries.col + 1, 2: entries.data}
                     ).to_csv(out, sep=" ", header=False, index=False)
    pd.DataFrame({0: ids.astype(str), 1: names.astype(str)}).to_csv(
        folder / "mtx/features.tsv.gz", sep="\t", header=False, index=False)
    pd.Series(barcodes).to_csv(
        folder / "mtx/barcodes.tsv.gz", header=False, index=False)

    top = np.argsort(-counts.sum(axis=1).A1)[:TABLE_GENES]
    with open(folder / "cells.csv", "w") as out:
        print("gene", *barcodes, sep=",", file=out)
        for name, row in zip(names[top], counts.tocsr()[top].toarray()):
            print(name.decode(), ",".join(map(str, row.tolist())), sep=",",
                  file=out)


def write_sections(folder, count):
    random = np.random.default_rng(2)
    names = [f"section{i}" for i in range(count)]
    for name in names:
        shutil.copytree(DATA / "visium_colorectal", folder / name,
                        copy_function=shutil.copyfile)
        with h5py.File(folder / name / MATRIX, "r+") as file:
            counts = file["matrix/data"]
            counts[:] = np.maximum(1, random.binomial(counts[:], 0.85))
    pd.DataFrame({"sample": names, "path": names}).to_csv(
        folder / "study.csv", index=False)


def measured(command, folder):
    with open(folder / "log.txt", "w") as log:
        process = subprocess.Popen([PROGRAM, *command.split()], cwd=folder,
                                   stdout=log, stderr=log)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(command + ": " + (folder / "log.txt").read_text())
    seconds = usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} | {usage.ru_maxrss // 1024}"


CELLS = "cells.h5 --annotations labels.csv --threads 1"
COMMANDS = {
    "Reading Matrix Market, gzipped": "info mtx",
    "Reading 10x HDF5": "info cells.h5",
    f"Reading a CSV of {TABLE_GENES:,} genes": "info cells.csv",
    "Writing AnnData": "convert cells.h5 --out cells.h5ad",
    "Reading AnnData, gzipped": "info cells.h5ad",
    "`cluster`, saved as a project":
        f"cluster {CELLS} --out cluster --project cells.tissuary",
    "`report` of that project": "report cells.tissuary --out cells.pdf",
    "`annotate`": f"annotate {CELLS} --cluster type --out annotate",
    "`markers`": f"markers {CELLS} --cluster type --out markers",
    "`compare`, in each type":
        f"compare {CELLS} --by arm --a a --each type --out compare",
    "`branches`": f"branches {CELLS} --out branches",
    "Reading Visium": "info study.csv",
    "`deconvolve`, saved as a project":
        "deconvolve study.csv --markers human-colon --threads 1"
        " --out states --project spots.tissuary",
    "`report` of the spots": "report spots.tissuary --out spots.pdf",
    "`signals`": "signals study.csv --states states --threads 1 --out signals",
}

if __name__ == "__main__":
    folders = [FOLDER / "usual", FOLDER / "tenfold"]
    # A process of its own writes them, or its memory would count as theirs.
    if os.fork() == 0:
        for folder, scale in zip(folders, (1, 10)):
            if not folder.exists():
                folder.mkdir(parents=True)
                write_cells(folder, 3000 * scale)
                write_sections(folder, scale)
        sys.exit()
    os.wait()
    for title, command in COMMANDS.items():
        cells = [measured(command, folder) for folder in folders]
        print("|", title, "|", " | ".join(cells), "|", flush=True)
