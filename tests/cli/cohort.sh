#!/usr/bin/env bash
# Runs the workflow over three samples, of which one fails at first. Usage: cohort.sh PROGRAM [SNAKEMAKE OPTIONS]
set -euo pipefail
program=$(readlink -f "$1")
shift
(($# > 0)) || set -- --cores 2 --keep-going
workflow=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../packaging/cohort/Snakefile
folder=$(mktemp --directory)
trap 'rm -r "$folder"' EXIT
cd "$folder"

run() {
    snakemake --quiet --snakefile "$workflow" "$@" --config program="$program" sheet=sheet.csv mem_mb=500 \
        command="cluster --resolution 0.5"
}

for size in 200 210 220; do
    "$program" simulate lineages --size "$size" --out "in$size"
done
odd="b \$(touch ran) {x}/.."
printf 'Sample;Path;day\na;in200/cells.h5ad;0\n%s;in210/cells.h5ad;7\nc;missing.h5ad;14\n' "$odd" >sheet.csv

if run "$@"; then exit 1; fi
grep missing.h5ad results/logs/c.log
[[ ! -e results/cohort.tissuary ]]
before=$(stat --format=%y results/tables/a/run.json)

sed --in-place s,missing.h5ad,in220/cells.h5ad, sheet.csv
run "$@"
[[ $(stat --format=%y results/tables/a/run.json) == "$before" && ! -e ran ]]
[[ $(wc --lines <results/tables/c/clusters.csv) == 221 ]]
python3 -c 'import json; data = json.load(open("results/cohort.tissuary/project.json"))["data"]
assert [len(each["results"]) for each in data] == [1, 1, 1]'

# A further run keeps the project that was there.
sed --in-place /^c/d sheet.csv
run "$@"
compgen -G 'results/cohort-until-*.tissuary/project.json'
