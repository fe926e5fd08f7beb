# Redis holds every hidden card, so only the service may reach it.
# Nothing here limits what goes out. If a policy of yours does, let the workers reach DNS and each
# app's webhook.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchExpressions:
      - { key: app, operator: In, values: [redis, queue] }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app, operator: In, values: [api, worker] }
      ports:
        - { port: 6379 }
