#!/usr/bin/env Rscript
# Tests the pseudobulk of one `tissuary compare` with edgeR, and prints how the two agree gene by gene.
# Usage: with_edger.R FOLDER. Needs Debian's r-bioc-edger and r-cran-statmod.
suppressMessages(library(edgeR))
table_of <- function(name, ...) read.csv(file.path(commandArgs(TRUE)[1], paste0(name, ".csv")), ...)
pools <- table_of("replicates")
counts <- DGEList(table_of("pseudobulk", row.names = 1))
design <- if (max(pools$block) > 1) model.matrix(~ factor(block) + in_a, pools) else model.matrix(~in_a, pools)
seconds <- system.time({
    counts <- calcNormFactors(counts[filterByExpr(counts, group = pools$in_a), , keep.lib.sizes = FALSE])
    fit <- glmQLFit(estimateDisp(counts, design), design, robust = TRUE)
    theirs <- topTags(glmQLFTest(fit), n = Inf)$table
})[["elapsed"]]
ours <- table_of("genes", row.names = 1)[rownames(theirs), ]
z <- sign(theirs$logFC) * qnorm(theirs$PValue / 2, lower.tail = FALSE)
cat(sprintf("%d genes in %.2f s. Called by edgeR: %d; by Tissuary: %d; by both: %d. r of z: %.4f; of fold changes: %.4f\n",
    nrow(theirs), seconds, sum(theirs$FDR < 0.05), sum(ours$p_adjusted < 0.05),
    sum(theirs$FDR < 0.05 & ours$p_adjusted < 0.05), cor(z, ours$z), cor(theirs$logFC, ours$log2_fold_change)))
