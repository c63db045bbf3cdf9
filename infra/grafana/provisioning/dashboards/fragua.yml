apiVersion: 1
providers:
  - name: Fragua
    folder: Fragua
    type: file
    options:
      path: /etc/fragua/dashboards
