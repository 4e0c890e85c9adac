# Holds the release suite in seven shards against a model server in the cluster. The image is your own project with
# its dependencies installed. A pod that dies is started again and resumes its shard.
# Afterwards, with the same volume: driftbench merge /runs/shards --out /runs/release
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: driftbench-runs
spec:
  # The pods may run on several nodes, so the storage class must offer this mode.
  accessModes: [ReadWriteMany]
  volumeMode: Filesystem
  resources:
    requests: { storage: 1Gi }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: driftbench
spec:
  completionMode: Indexed
  completions: 7
  parallelism: 7
  backoffLimit: 14
  # Start a replacement only once the old pod has ended. Otherwise both would write one shard.
  podReplacementPolicy: Failed
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: my-character:latest
          command: [sh, -c]
          args:
            - >-
              shard=`expr $JOB_COMPLETION_INDEX + 1`;
              npx driftbench run --suite release --model openai:juno --base-url http://models:8000/v1
              --concurrency 6 --shard $shard/7 --out /runs/shards/$shard; code=$?;
              test $code -eq 0 -o $code -eq 1 -o $code -eq 3
          volumeMounts:
            - { name: runs, mountPath: /runs }
      volumes:
        - name: runs
          persistentVolumeClaim: { claimName: driftbench-runs }
