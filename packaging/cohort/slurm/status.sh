#!/usr/bin/env bash
# Tells Snakemake how a Slurm job stands, so that one killed for time or memory counts as failed. Usage: status.sh JOB
job=${1%%;*}
state=$(squeue --noheader --states=all --jobs="$job" --format=%T 2>/dev/null)
[[ -n $state ]] || state=$(sacct --noheader --allocations --parsable2 --jobs="$job" --format=State 2>/dev/null)
case $state in
COMPLETED) echo success ;;
PENDING | CONFIGURING | RUNNING | COMPLETING | SUSPENDED | REQUEUE*) echo running ;;
*) echo failed ;;
esac
