#!/usr/bin/env bash
# One task of the array that ci/slurm/submit starts:
#   shard.sbatch SHARDS OUT SECONDS [fuzz's flags...]
# A task that is preempted, or nears its time limit, saves its folder. Once it is
# requeued, it fuzzes for the rest of its SECONDS.
#SBATCH --job-name=assay-fuzz
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@60
set -euo pipefail
count=$1 out=$2 seconds=$3
shift 3
shard=$out/shards/$SLURM_ARRAY_TASK_ID

read_clock() {
  sed -n 's/^  "seconds": \([0-9]*\).*/\1/p' "$shard/summary.json" 2>/dev/null || echo 0
}

# submit has left this file empty. It holds the shard's clock at its first
# start, and goes once the shard has done its work.
pending=$shard.pending
if [ ! -s "$pending" ]; then
  if [ -f "$out/merged/summary.json" ]; then
    "$MLIR_ASSAY" merge "$out/merged" --out "$shard"
  fi
  read_clock >"$pending"
fi
left=$((seconds + $(<"$pending") - $(read_clock)))

signal=
trap 'signal=TERM; kill "$fuzzer"' TERM
trap 'signal=USR1; kill "$fuzzer"' USR1
"$MLIR_ASSAY" fuzz --time $((left > 1 ? left : 1)) --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$count" --out "$shard" --known "$ASSAY_KNOWN" "$@" &
fuzzer=$!
status=0
wait "$fuzzer" || status=$?

if [ -n "$signal" ]; then
  wait "$fuzzer" || true
  # Slurm requeues a task that it preempts, but not one that runs out of time.
  [ "$signal" = TERM ] || scontrol requeue "$SLURM_JOB_ID"
elif [ $status -le 1 ]; then
  rm -- "$pending"
fi
exit $status
