# kubectl apply -k deploy/kubernetes, once the Secret is made. See docs/deploy.md.
# The password in the Secret `redis` goes into a URL, so keep it to letters and digits.
# Pods read the Secret `apps` as they start. Make it from a file of NAME=value lines:
#   kubectl -n sheepshead create secret generic apps --from-env-file=apps.env
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sheepshead
resources: [api.yaml, worker.yaml, redis.yaml, queue.yaml, network.yaml]
images:
  - name: sheepshead
    newName: registry.example/sheepshead # where you pushed the image
    newTag: 1.1.0
configMapGenerator:
  - name: settings # a change here restarts the pods
    literals:
      - SHEEPSHEAD_PROCESSES=1 # a pod has one core: scale by pods
      - SHEEPSHEAD_WORKERS=1
      - SHEEPSHEAD_TRUSTED_PROXIES=1 # the ingress
      - SHEEPSHEAD_RETENTION_DAYS=0
      - SHEEPSHEAD_PACK_AFTER_SECONDS=86400
      # Files of the Secret `signing`. With none named, hands are unsigned.
      # To change the key, add files with new names to that Secret, and name those.
      - SHEEPSHEAD_SIGNING_KEY_FILE= # /keys/signing-key.pem
      - SHEEPSHEAD_RETIRED_KEYS_FILE= # /keys/retired-keys.json
