#!/bin/sh
# One task of the job array that `run --slurm` submits: DIRECTORY COUNT COMMAND...
# It resumes, so a task that is requeued or submitted again loses nothing.
directory=$1
count=$2
shift 2
# Slurm writes the output to the run directory, so it must not quote a user's data.
export SERBENCH_OUTPUT_IS_STORED=1
exec "$@" --resume --shard "$SLURM_ARRAY_TASK_ID/$count" --out "$directory/shard-$SLURM_ARRAY_TASK_ID"
