# The same profile for Snakemake 8 and later, which need the plugin snakemake-executor-plugin-cluster-generic.
executor: cluster-generic
cluster-generic-submit-cmd: sbatch --parsable --job-name=tissuary --cpus-per-task={threads} --mem={resources.mem_mb} --output=.snakemake/slurm-%j.out
cluster-generic-status-cmd: status.sh
cluster-generic-cancel-cmd: scancel
jobs: 50
keep-going: true
rerun-incomplete: true
latency-wait: 60
