#!/usr/bin/env bash
# One task of the array that ci/slurm/submit starts:
#   shard.sbatch SHARDS OUT [fuzz's flags...]
# A task that is preempted, or runs out of time, saves its folder on SIGTERM and
# resumes when it is requeued.
#SBATCH --job-name=assay-fuzz
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
count=$1
out=$2
shift 2
shard=$out/shards/$SLURM_ARRAY_TASK_ID

if [ -f "$out/merged/summary.json" ]; then
  "$MLIR_ASSAY" merge "$out/merged" --out "$shard"
fi
exec "$MLIR_ASSAY" fuzz --time 3600 --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$count" --out "$shard" --known "$ASSAY_KNOWN" "$@"
