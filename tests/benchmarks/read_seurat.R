# With "make", writes a simulated Seurat object of 100,000 cells. With "read", times readRDS on it.
# Usage: Rscript read_seurat.R make|read FILE
suppressMessages(library(SeuratObject))
arguments <- commandArgs(TRUE)
if (arguments[1] == "read") {
    print(system.time(readRDS(arguments[2])))
    quit()
}
set.seed(1)
cells <- 100000L
each <- 1000L
rows <- rep(20L * (seq_len(each) - 1L), cells) + sample.int(20L, cells * each, TRUE) - 1L
counts <- new("dgCMatrix", i = rows, p = each * (0:cells), x = rgeom(cells * each, 0.6) + 1, Dim = c(20000L, cells),
              Dimnames = list(paste0("G", 1:20000), paste0("cell", 1:cells)))
saveRDS(CreateSeuratObject(counts), arguments[2])
