#!/usr/bin/env bash
# Tells Snakemake how a Slurm job stands, so that one killed for time or memory counts as failed. Usage: status.sh JOB
job=${1%%;*}
state=$(squeue --noheader --states=all --jobs="$job" --format=%T 2>/dev/null) && answered=yes
[[ -n $state ]] || { state=$(sacct --noheader --allocations --parsable2 --jobs="$job" --format=State 2>/dev/null) && answered=yes; }
case $state in
COMPLETED) echo success ;;
BOOT_FAIL | CANCELLED* | DEADLINE | FAILED | NODE_FAIL | OUT_OF_MEMORY | PREEMPTED | REVOKED | TIMEOUT) echo failed ;;
# A job that Slurm does not know is lost. If Slurm did not answer, Snakemake will ask again.
"") [[ -n $answered ]] && echo failed || echo running ;;
*) echo running ;;
esac
