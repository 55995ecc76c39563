# A Snakemake profile: each sample becomes one Slurm job.
cluster: sbatch --parsable --job-name=tissuary --cpus-per-task={threads} --mem={resources.mem_mb} --output=.snakemake/slurm-%j.out
cluster-status: status.sh
cluster-cancel: scancel
jobs: 50
keep-going: true
rerun-incomplete: true
latency-wait: 60
