# Writes the small R objects in inputs/r_object. It needs SeuratObject 4. Usage: Rscript make_r_inputs.R FOLDER
suppressMessages(library(SeuratObject))
keep <- function(object, name, ...) saveRDS(object, file.path(commandArgs(TRUE)[1], name), compress = FALSE, ...)

counts <- matrix(c(1, 0, 2, 0, 3, 4, 5, 0, 0, 0, 6, 7), 3, dimnames = list(c("CD3E", "LYZ", "MS4A1"), paste0("c", 1:4)))
cells <- CreateSeuratObject(counts)
cells$type <- factor(c("T", "B", NA, "T"), levels = c("T", "B"))
cells$number <- as.character(1:4)
cells[["umap"]] <- CreateDimReducObject(matrix(1:8 / 2, 4, dimnames = list(colnames(counts), c("U_1", "U_2"))), key = "U_", assay = "RNA")
cells@misc$code <- compiler::cmpfun(function(x) { for (i in 1:3) x <- x + stop("never run"); x })
cells@misc$place <- list2env(list(a = 1), parent = emptyenv())
keep(cells, "valid_seurat")

cells@misc <- list()
cells@assays$RNA@counts <- new("dgCMatrix")
keep(cells, "no_counts", version = 2)

setClass("MatrixDir", representation(dir = "character"))
attr(cells@assays$RNA, "counts") <- new("MatrixDir", dir = "elsewhere")
keep(cells, "on_disk")
