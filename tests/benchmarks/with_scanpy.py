"""Take an .h5ad file from counts to clusters and UMAP with scanpy.

Usage: with_scanpy.py CELLS.h5ad MAP.bin

Prints the seconds after reading, and the peak megabytes. The map is written
as two 32-bit floats a cell.
"""

import resource
import sys
import time

import anndata
import scanpy


def analyse(cells: anndata.AnnData) -> None:
    scanpy.pp.normalize_total(cells, target_sum=1e4)
    scanpy.pp.log1p(cells)
    scanpy.pp.highly_variable_genes(cells, n_top_genes=2000, subset=True)
    scanpy.pp.scale(cells, max_value=10)
    scanpy.pp.pca(cells, n_comps=30)
    scanpy.pp.neighbors(cells, n_neighbors=15)
    scanpy.tl.leiden(cells, resolution=0.8, flavor="igraph", n_iterations=2)
    scanpy.tl.umap(cells)


def main() -> None:
    cells = anndata.read_h5ad(sys.argv[1])
    # Numba compiles on first use, which is not counted.
    analyse(cells[:9000].copy())
    start = time.process_time()
    analyse(cells)
    seconds = time.process_time() - start
    cells.obsm["X_umap"].astype("float32").tofile(sys.argv[2])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(seconds, peak)


if __name__ == "__main__":
    main()
