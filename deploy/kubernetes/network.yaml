# Redis holds every hidden card, so only the service may reach it.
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
